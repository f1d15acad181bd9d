/** Where the focus returns when a dialog closes. */
const CONTROLS = "button, a, input, select, textarea, [tabindex]";

let used: HTMLElement | null = null;

/** Safari does not focus a button that is clicked, and one dialog may be opened from another. */
export function watchFocus(): void {
  function note({ target }: Event) {
    if (target instanceof Element && !target.closest("dialog")) used = target.closest(CONTROLS);
  }
  addEventListener("focusin", note, true);
  addEventListener("click", note, true);
}

/** The control that was last used: in the open dialog if there is one, or else on the page. */
export const lastUsed = () =>
  document.activeElement?.closest("dialog[open]") ? [document.activeElement as HTMLElement, used] : [used];

/** To the first that is still there, unless the focus has been given to something else meanwhile. */
export function giveFocusBack(controls: (HTMLElement | null)[]): void {
  if (document.activeElement !== document.body) return;
  controls.find((control) => control?.isConnected)?.focus({ preventScroll: true });
}

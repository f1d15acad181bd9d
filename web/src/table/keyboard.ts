import { ARROWS, neighbour, type Arrow } from "./neighbours";

export const isShown = (element: Element) => element.getClientRects().length > 0;

export function centre(element: Element): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Tab visits only what is lit, so the arrow keys walk over every piece and choice, as they lie on the table. */
export function walk(root: HTMLElement, event: KeyboardEvent): void {
  // The log moves within itself.
  if (!(event.key in ARROWS) || event.defaultPrevented) return;
  const from = document.activeElement;
  const stops = [
    ...root.querySelectorAll<HTMLElement>('[data-piece], [data-choice], [data-do="confirm"]:enabled'),
  ].filter(isShown);
  event.preventDefault();
  if (!from || !root.contains(from) || from.matches("[data-prompt]")) {
    return (stops.find((stop) => stop.dataset.lit === "next") ?? stops[0]).focus();
  }
  // Within a part that scrolls, what is out of sight lies behind the bars, and must not lose to them.
  const part = from.closest("[data-part]");
  const scrolls = part && part.scrollHeight > part.clientHeight + 1;
  const groups = scrolls ? [stops.filter((stop) => part.contains(stop)), stops] : [stops];
  for (const group of groups) {
    const boxes = group.map((stop) => stop.getBoundingClientRect());
    const found = group[neighbour(from.getBoundingClientRect(), boxes, event.key as Arrow)];
    if (found) return found.focus();
  }
}

/** Touch the action that bears this digit. */
export function pressNumbered(root: HTMLElement, digit: string): void {
  const piece = root.querySelector(`[data-key="${digit}"]`)?.closest<HTMLElement>("[data-piece]");
  piece?.focus();
  piece?.click();
}

/** After a step, go to the first piece that carries the turn on. */
export function focusNext(root: HTMLElement): void {
  // A rival may move while the reader is writing in the chat.
  if (document.activeElement?.matches("input[type=text]")) return;
  const wanted = ['[data-lit="next"]', '[data-do="confirm"]:enabled', "[data-lit]", "[data-prompt]"];
  for (const selector of wanted) {
    const piece = [...root.querySelectorAll<HTMLElement>(selector)].find(isShown);
    if (piece) return piece.focus();
  }
}

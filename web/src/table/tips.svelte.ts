export interface TipSource {
  anchor: HTMLElement;
  piece: string;
  label: () => string;
  about: () => string[];
  /** Where its printed numbers come from, as the component set says. */
  origin: () => string | undefined;
}

/** The one explanation that is open, if any. */
export class Tips {
  open = $state.raw<TipSource | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(source: TipSource, delay = 0): void {
    clearTimeout(this.#timer);
    if (delay) this.#timer = setTimeout(() => (this.open = source), delay);
    else this.open = source;
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.open = null;
  }
}

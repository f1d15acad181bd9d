export interface TipSource {
  anchor: HTMLElement;
  piece: string;
  label: () => string;
  about: () => string[];
  /** Where its printed numbers come from, as the component set says. */
  origin: () => string | undefined;
  /** A refused piece was touched: its tip stays, so that the rule's link can be reached. */
  asked?: boolean;
}

const LINGER = 900;

/** The one explanation that is open, if any. */
export class Tips {
  open = $state.raw<TipSource | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(source: TipSource, delay = 0): void {
    clearTimeout(this.#timer);
    if (delay) this.#timer = setTimeout(() => (this.open = source), this.open?.asked ? LINGER : delay);
    else this.open = source;
  }

  /** The pointer has left a piece. */
  leave(): void {
    if (this.open?.asked) clearTimeout(this.#timer);
    else this.hide();
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.open = null;
  }
}

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const isShown = (element: Element) => element.getClientRects().length > 0;

export function centre(element: Element): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Tab visits only what is lit, so the arrow keys walk over every piece, as it lies on the table. */
export function walk(root: HTMLElement, event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const from = document.activeElement;
  if (!direction || !from?.matches("[data-piece]")) return;
  event.preventDefault();
  const [x, y] = centre(from);
  let best: { piece: HTMLElement; distance: number } | undefined;
  for (const piece of root.querySelectorAll<HTMLElement>("[data-piece]")) {
    if (!isShown(piece)) continue;
    const [px, py] = centre(piece);
    const ahead = (px - x) * direction[0] + (py - y) * direction[1];
    const aside = Math.abs((px - x) * direction[1] + (py - y) * direction[0]);
    const distance = ahead + 3 * aside;
    if (ahead > 4 && (!best || distance < best.distance)) best = { piece, distance };
  }
  best?.piece.focus();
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

import { centre, isShown } from "./keyboard";

/** A drawing that travels between two pieces. */
export interface Flight {
  icon: string;
  colour?: string;
  from: string;
  to: string;
}

function find(root: HTMLElement, piece: string): Element | undefined {
  const found = root.querySelectorAll(`[data-piece="${CSS.escape(piece)}"]`);
  return [...found].find(isShown);
}

/** Fly each in turn, all within `duration` milliseconds. Returns a function that lands them at once. */
export function fly(root: HTMLElement, flights: Flight[], duration: number): () => void {
  const SVG = "http://www.w3.org/2000/svg";
  const gap = duration / (flights.length + 1.5);
  const drawings = flights.flatMap(({ icon, colour, from, to }, index) => {
    const [start, end] = [find(root, from), find(root, to)];
    if (!start || !end) return [];
    const drawing = document.createElementNS(SVG, "svg");
    drawing.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${icon}`);
    drawing.classList.add("flight");
    drawing.ariaHidden = "true";
    if (colour) drawing.style.color = `var(--${colour})`;
    root.append(drawing);
    const at = (piece: Element) =>
      centre(piece)
        .map((pixels) => `${pixels}px`)
        .join(" ");
    if (from.startsWith("worker:")) start.animate({ opacity: [0, 0] }, duration);
    drawing.animate(
      { translate: [at(start), at(end)], scale: [1, 1.6, 1], opacity: [1, 1] },
      { duration: gap * 2.5, delay: gap * index, easing: "ease-in-out" },
    );
    return [drawing];
  });
  return () => drawings.forEach((drawing) => drawing.remove());
}

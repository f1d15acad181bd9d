import { isShown } from "./keyboard";

/** A drawing that travels between two pieces. */
export interface Flight {
  icon: string;
  colour?: string;
  from: string;
  to: string;
}

function boxOf(root: HTMLElement, piece: string): DOMRect | undefined {
  const found = root.querySelectorAll(`[data-piece="${CSS.escape(piece)}"]`);
  return [...found].find(isShown)?.getBoundingClientRect();
}

/** Fly each in turn, all within `duration` milliseconds. Returns a function that lands them at once. */
export function fly(root: HTMLElement, flights: Flight[], duration: number): () => void {
  const SVG = "http://www.w3.org/2000/svg";
  const gap = duration / (flights.length + 1.5);
  const drawings = flights.flatMap(({ icon, colour, from, to }, index) => {
    const [start, end] = [boxOf(root, from), boxOf(root, to)];
    if (!start || !end) return [];
    const drawing = document.createElementNS(SVG, "svg");
    drawing.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${icon}`);
    drawing.classList.add("flight");
    drawing.ariaHidden = "true";
    if (colour) drawing.style.color = `var(--${colour})`;
    root.append(drawing);
    const at = (box: DOMRect) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
    drawing.animate(
      { translate: [at(start), at(end)], scale: [1, 1.6, 1], opacity: [1, 1] },
      { duration: gap * 2.5, delay: gap * index, easing: "ease-in-out", fill: "forwards" },
    );
    return [drawing];
  });
  return () => drawings.forEach((drawing) => drawing.remove());
}

import { bitmapOf, canReadCanvas } from "./bitmaps";

const sheet = new CSSStyleSheet();
const bitmapSheet = new CSSStyleSheet({ media: "screen" });
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet, bitmapSheet];
const classes = new Map<string, string | undefined>();
/** Each class's drawing, as an address. */
const drawings = new Map<string, string>();
const inks = new Map<string, string>();

/** Asking for a computed style in the middle of a step would work out the page's styles twice. */
function inkOf(colour: string): string {
  if (!inks.has(colour))
    inks.set(colour, getComputedStyle(document.documentElement).getPropertyValue(`--${colour}`));
  return inks.get(colour)!;
}

function classFor(name: string, colour?: string): string | undefined {
  const symbol = document.getElementById(name);
  if (!symbol) return undefined;
  const drawing = symbol.innerHTML.replace(/<!--.*?-->/g, "");
  const inked = drawing.includes("currentColor");
  if (colour && !inked) return imageClass(name);
  const ink = colour && inkOf(colour);
  if (drawing.includes("<use") || drawing.includes("var(") || (inked && !ink)) return undefined;
  // Firefox draws an SVG on a canvas only if it has a size.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="${symbol.getAttribute("viewBox")}" color="${ink || "#000"}">${drawing}</svg>`;
  const className = `drawn-${name}-${colour ?? "plain"}`;
  const address = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  drawings.set(className, address);
  sheet.insertRule(`.${className} { background-image: url("${address}") }`);
  return className;
}

/**
 * The class that paints one of the sprite's drawings as a background image, unless it takes its
 * colour from the text. The table has hundreds of icons, and as `<use>` each is a tree to lay out and paint.
 */
export function imageClass(name: string, colour?: string): string | undefined {
  const key = `${name} ${colour}`;
  if (!classes.has(key)) classes.set(key, classFor(name, colour));
  return classes.get(key);
}

let converted = false;

/**
 * Paint the icons within `scope` from bitmaps from now on. A browser lays an SVG image out anew for
 * each size that it is painted at, which was nearly half of a step's painting.
 */
export async function paintFromBitmaps(scope: string): Promise<void> {
  if (converted || !canReadCanvas()) return;
  converted = true;
  for (const { id } of document.querySelectorAll("symbol")) imageClass(id);
  const rules = [];
  for (const [className, address] of drawings) {
    const bitmap = await bitmapOf(address).catch(() => address);
    rules.push(`${scope} .${className} { background-image: url("${bitmap}") }`);
  }
  bitmapSheet.replaceSync(rules.join("\n"));
}

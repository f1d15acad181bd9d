const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
const classes = new Map<string, string | undefined>();

function classFor(name: string, colour?: string): string | undefined {
  const symbol = document.getElementById(name);
  if (!symbol) return undefined;
  const drawing = symbol.innerHTML.replace(/<!--.*?-->/g, "");
  const ink = colour && getComputedStyle(document.documentElement).getPropertyValue(`--${colour}`);
  if (drawing.includes("<use") || drawing.includes("var(") || (drawing.includes("currentColor") && !ink))
    return undefined;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${symbol.getAttribute("viewBox")}" color="${ink || "#000"}">${drawing}</svg>`;
  const className = `drawn-${name}-${colour ?? "plain"}`;
  sheet.insertRule(
    `.${className} { background-image: url("data:image/svg+xml,${encodeURIComponent(svg)}") }`,
  );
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

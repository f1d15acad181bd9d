/**
 * The little markup of lessons and rules: `_bold_`, `[icon]`, `[tile-pine-3]`, `[x3]` for a reward tile,
 * the marks of unconfirmed numbers, and rule ids. It is for our own texts, never for a player's.
 */
import { cap, ownTexts } from "../text/text.svelte";

export type Span =
  | { kind: "text" | "bold" | "icon" | "mark" | "rule"; text: string }
  | { kind: "tile"; text: string; colour: string }
  | { kind: "reward"; text: string };

const TOKEN = /(_[^_]+_|\[[a-z0-9-]+\]|[※*]|\b[STACBREF][1-7]\b)/;

const mask = (text: string) =>
  text.replace(/[_[*※\d]/g, (sign) => String.fromCharCode(0xe000 + (sign.charCodeAt(0) % 256)));

function spanOf(token: string): Span {
  if (token.startsWith("_")) return { kind: "bold", text: token.slice(1, -1) };
  if (!token.startsWith("[")) return { kind: token.length === 1 ? "mark" : "rule", text: token };
  const name = token.slice(1, -1);
  const [first, colour, value] = name.split("-");
  if (first === "tile" && value) return { kind: "tile", colour, text: value };
  return /^x\d$/.test(name) ? { kind: "reward", text: name.slice(1) } : { kind: "icon", text: name };
}

export function spansOf(source: string): Span[] {
  const own = ownTexts()
    .filter((text) => text && /[_[*※]|[A-Z]\d/.test(text))
    .flatMap((text) => [text, cap(text)])
    .toSorted((a, b) => b.length - a.length)
    .find((text) => source.includes(text));
  // It is set aside in private characters, so that markup around it still pairs up.
  if (own)
    return spansOf(source.replaceAll(own, mask(own))).map((span) => ({
      ...span,
      text: span.text.replaceAll(mask(own), () => own),
    }));
  // Korean writes a counter onto its number, so the mark waits for the end of the word.
  const marked = source.replace(/([※*])([가-힣]+)/g, "$2$1");
  // An icon stays on the line of the word that it shows.
  const parts = marked.replace(/(\]|^[※*]) /g, "$1\u00a0").split(TOKEN);
  return parts
    .map((text, index): Span => (index % 2 ? spanOf(text) : { kind: "text", text }))
    .filter(({ text }) => text);
}

/** The words alone, to search in. */
export const plain = (source: string) => source.replace(/\[[a-z0-9-]+\]|[_※*]/g, "");

/** A number, or the text that was typed where it is none. */
export type Typed = number | string;

/** "12,000", "１２０００" and "12 000엔" are all 12000. */
export function readNumber(text: string): Typed {
  const bare = text
    .normalize("NFKC")
    .replace("−", "-")
    .replace(/^\s*¥|(엔|円|yen)\s*$/gi, "")
    .trim();
  const whole = /^[-+]?(\d{1,9}|\d{1,3}([, ]\d{3}){1,2})$/.test(bare);
  return whole ? Number(bare.replace(/[, ]/g, "")) : text.trim();
}

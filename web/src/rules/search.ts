export interface Searchable {
  id: string;
  title: string;
  /** Everything else that it may be found by. */
  text: string;
}

const folded = (text: string) => text.normalize("NFKC").toLowerCase();
// Korean is spaced in many ways, so spaces do not count.
const packed = (text: string) => folded(text).replace(/[\s,]/g, "");
const ENDING = /(?<=[a-z]{3})(ing|ed|e?s)$|(?<=[가-힣])(에서|으로|이란|[은는이가을를의에로란])$/;

/** A query's words. One that stands nowhere loses its plural or its particle. */
export function wordsOf(query: string, entries: Searchable[]): string[] {
  const all = packed(entries.map(({ title, text }) => title + text).join(" "));
  // A Korean syllable that is still being typed is a lone consonant or vowel.
  const typed = folded(query.replace(/[ㄱ-ㅣ]/g, "").replace(/[?!.,"“”]/g, ""));
  return typed
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => (all.includes(word) ? word : word.replace(ENDING, "")));
}

/** The entries that have the most of the words: a rule's own id first, then titles, then the rest. */
export function search<T extends Searchable>(entries: T[], words: string[]): T[] {
  const scored = entries.map((entry) => {
    const [id, title, text] = [entry.id, entry.title, entry.text].map(packed);
    const weights = words.map((word) =>
      word === id ? 100 : title.includes(word) ? 20 : Math.min(text.split(word).length - 1, 5),
    );
    const weight = weights.reduce((sum, each) => sum + each, 0);
    return { entry, hits: weights.filter(Boolean).length, weight };
  });
  const most = Math.max(1, ...scored.map(({ hits }) => hits));
  return scored
    .filter(({ hits }) => hits === most)
    .sort((a, b) => b.weight - a.weight)
    .map(({ entry }) => entry);
}

/** The text in parts, of which every second is one of the words. */
export function splitAt(text: string, words: string[]): string[] {
  if (!words.length) return [text];
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return text.split(new RegExp(`(${escaped.join("|")})`, "i"));
}

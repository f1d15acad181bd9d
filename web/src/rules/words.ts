/** Text as the search's terms: without a question's filler or grammar's endings, and in our own words. */
import { stemmer } from "stemmer";

/** One language's `search-skip`, `search-endings` and `search-same`. */
export interface Usage {
  skip: string;
  endings: string;
  same: string;
}

/** A number with its separators, a run of Hangul, or a run of other letters and digits. */
export const WORD = /(\d+(?:,\d{3})+|[가-힣]+|[A-Za-z\d]+)/g;

export const isHangul = (word: string) => /^[가-힣]/.test(word);

/** A syllable that is still being typed is a lone consonant or vowel, and is left out. */
export const wordsIn = (text: string): string[] =>
  text
    .replace(/[ㄱ-ㅣ]/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .match(WORD) ?? [];

export class Lexicon {
  #skipped: Set<string>;
  /** The longest first. */
  #endings: string[];
  #ours = new Map<string, string>();
  /** Korean words that are whole, although they may end as a particle does: 설계도, 한도. */
  #nouns: Set<string>;

  constructor(usages: Usage[], keywords: string) {
    const all = (part: keyof Usage) => usages.map((usage) => usage[part]).join("\n");
    this.#skipped = new Set(wordsIn(all("skip")));
    this.#endings = wordsIn(all("endings")).sort((a, b) => b.length - a.length);
    this.#nouns = new Set(wordsIn(`${keywords} ${all("same")}`).filter(isHangul));
    for (const line of all("same").split("\n")) {
      const [ours, ...others] = wordsIn(line).map((word) => this.#stem(word));
      for (const other of others) this.#ours.set(other, ours);
    }
  }

  skips = (word: string) => this.#skipped.has(word);

  ours = (stem: string) => this.#ours.get(stem) ?? stem;

  /** The words that stand for one of ours, as they are stemmed. */
  get synonyms(): string[] {
    return [...this.#ours.keys()];
  }

  termOf(word: string): string | undefined {
    const stem = this.#stem(word);
    if (this.skips(word) || (isHangul(word) && this.skips(stem))) return undefined;
    return this.ours(stem);
  }

  termsOf = (text: string): string[] => wordsIn(text).flatMap((word) => this.termOf(word) ?? []);

  #stem(word: string): string {
    if (!isHangul(word)) return stemmer(word.replaceAll(",", ""));
    if (this.#nouns.has(word)) return word;
    const stems = this.#endings.filter((end) => word.endsWith(end)).map((end) => word.slice(0, -end.length));
    return stems.find((stem) => this.#nouns.has(stem)) ?? stems.find((stem) => stem.length > 1) ?? word;
  }
}

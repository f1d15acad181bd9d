/** Finds a rule by the words of any language. */
import MiniSearch from "minisearch";
import { isHangul, Lexicon, WORD, wordsIn, type Usage } from "./words";

export interface Searchable {
  id: string;
  title: string;
  /** What people call it, with commas between. */
  keywords: string;
  text: string;
  /** Its section's name, and the cells of its tables. */
  context: string;
}

/** The whole reference in one language. */
export interface Edition extends Usage {
  entries: Searchable[];
}

export interface Found {
  /** The best first. */
  ids: string[];
  /** The words of the reference that matched, to be marked. */
  words: string[];
}

const BOOST = { id: 50, phrases: 6, title: 3, keywords: 3, text: 1, context: 0.5 };
/** A rule that scores less than this share of the best is left out. */
const CUT = 0.12;

/** Section F repeats the other rules' words, and concerns only some factories. */
const weightOf = (id: string) => (/^F\d/.test(id) ? 0.6 : 1);

/** Several terms as one, in any order. */
const phraseOf = (terms: string[]) => `=${[...new Set(terms)].sort().join("+")}`;
const letters = (word: string) => word.normalize("NFD");

export class RuleSearch {
  #lexicon: Lexicon;
  #index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: (terms) => terms.split(" "),
    // A long rule is no less about its subject than a short one, so length counts for little.
    searchOptions: { boost: BOOST, bm25: { k: 1.2, b: 0.2, d: 0.5 }, boostDocument: weightOf },
  });
  /** Each term, and the words of the reference that stand for it. */
  #spellings = new Map<string, Set<string>>();

  constructor(editions: Edition[]) {
    const entries = editions.flatMap((edition) => edition.entries);
    this.#lexicon = new Lexicon(editions, entries.map(({ keywords }) => keywords).join());
    for (const id of new Set(entries.map((entry) => entry.id))) {
      const part = (name: keyof Searchable) =>
        entries.flatMap((entry) => (entry.id === id ? entry[name] : [])).join(", ");
      const phrases = part("keywords").split(",").map(this.#lexicon.termsOf).map(phraseOf);
      const fields = (["title", "keywords", "text", "context"] as const).map((name) => [
        name,
        this.#learn(part(name)),
      ]);
      this.#index.add({ id, phrases: [...new Set(phrases)].join(" "), ...Object.fromEntries(fields) });
      this.#learn(id);
    }
  }

  /** Undefined while the query has no word to search for. */
  find(query: string): Found | undefined {
    const words = wordsIn(query);
    if (!words.some((word) => this.#lexicon.termOf(word))) return undefined;
    const terms = words.flatMap((word) => this.#termsFor(word));
    const pairs = terms.slice(1).map((term, index) => [terms[index], term]);
    const phrases = [terms, ...pairs].map(phraseOf);
    const results = terms.length ? this.#index.search([...new Set([...terms, ...phrases])].join(" ")) : [];
    return {
      ids: results.filter(({ score }) => score >= CUT * results[0].score).map(({ id }) => id),
      words: terms.flatMap((term) => [...(this.#spellings.get(term) ?? [])]),
    };
  }

  #learn(text: string): string {
    const terms = wordsIn(text).map((word) => {
      const term = this.#lexicon.termOf(word);
      if (term) this.#spellings.set(term, (this.#spellings.get(term) ?? new Set<string>()).add(word));
      return term;
    });
    return terms.filter(Boolean).join(" ");
  }

  /** A word that the reference lacks may be several run together, half typed, or misspelt. */
  #termsFor(word: string): string[] {
    const term = this.#lexicon.termOf(word);
    if (!term) return [];
    if (this.#spellings.has(term)) return [term];
    const parts = isHangul(word) ? this.#partsOf(word) : [];
    return parts.length ? parts : (this.#completed(word) ?? this.#corrected(word, term));
  }

  /** Korean is spaced in many ways: the longest known word at the start, and then the rest. */
  #partsOf(word: string): string[] {
    const whole = this.#lexicon.termOf(word);
    if (whole && this.#spellings.has(whole)) return [whole];
    for (let length = word.length - 1; length > 0; length--) {
      const [term, rest] = [this.#lexicon.ours(word.slice(0, length)), word.slice(length)];
      if (!this.#spellings.has(term)) continue;
      const others = rest.length > 1 ? this.#partsOf(rest) : [];
      // One syllable starts too many words to count by itself.
      if (length > 1 || others.length) return [term, ...others];
    }
    return [];
  }

  /** The shortest word that starts so. A Korean verb is known by its first two syllables. */
  #completed(word: string): string[] | undefined {
    if (letters(word).length < 3) return undefined;
    const known = [...this.#spellings.values()].flatMap((words) => [...words]).concat(this.#lexicon.synonyms);
    for (const start of (isHangul(word) ? [word, word.slice(0, 2)] : [word]).map(letters)) {
      const whole = known.filter((each) => letters(each).startsWith(start));
      if (whole.length) return this.#lexicon.termsOf(whole.sort((a, b) => a.length - b.length)[0]);
    }
  }

  #corrected(word: string, term: string): string[] {
    if (word.length < 5 || isHangul(word)) return [];
    const within = (fuzzy: number) => this.#index.search(term, { fuzzy, fields: ["title", "keywords"] })[0];
    return (within(1) ?? (term.length > 5 ? within(2) : undefined))?.terms.slice(0, 1) ?? [];
  }
}

/** The text in parts, of which every second is one of the words. */
export function splitAt(text: string, words: string[]): string[] {
  if (!words.length) return [text];
  const parts = [""];
  for (const piece of text.split(WORD)) {
    if (words.includes(piece.toLowerCase())) parts.push(piece, "");
    else parts[parts.length - 1] += piece;
  }
  return parts;
}

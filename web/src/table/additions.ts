import { getContext, setContext, type Snippet } from "svelte";

/** What a component around the table adds to its parts. An online game uses it. */
export interface Additions {
  /** On each company's card. */
  seat: Snippet<[number]>;
  tools: Snippet;
  /** After a phone's tabs. */
  tab: Snippet;
  banners: Snippet;
  /** The turn bar's buttons while there is nothing to confirm. */
  waiting: Snippet;
  /** In place of the log. */
  aside?: Snippet;
  /** In place of "… is thinking". */
  prompt?: string;
}

const KEY = Symbol("additions");

export const setAdditions = (additions: Additions) => setContext(KEY, additions);
export const getAdditions = () => getContext<Additions | undefined>(KEY);

/** How far this browser has come. What is stored may be anything, so it is read with care. */
import { recall, remember } from "../ui/stored";

export interface Progress {
  done: string[];
  /** The chapter that was left unfinished, and its beat. */
  chapter?: string;
  beat: number;
}

const words = (stored: unknown) =>
  Array.isArray(stored) ? stored.filter((word) => typeof word === "string") : [];

export function progress(): Progress {
  const { done, chapter, beat } = Object(recall("tutorial"));
  return {
    done: words(done),
    chapter: typeof chapter === "string" ? chapter : undefined,
    beat: Number.isInteger(beat) && beat > 0 ? beat : 0,
  };
}

export const reach = (chapter: string, beat: number) =>
  remember("tutorial", { ...progress(), chapter, beat });

export function finish(chapter: string): void {
  remember("tutorial", { done: [...new Set([...progress().done, chapter])] });
}

/** The tips that have been read. */
export const tipsSeen = () => words(recall("tips.seen"));
export const seeTips = (seen: string[]) => remember("tips.seen", seen);

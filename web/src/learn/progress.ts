/** How far this browser has come. What is stored may be anything, so it is read with care. */
import { recall, remember } from "../ui/stored";

export interface Progress {
  done: string[];
  /** The unfinished chapter that was last worked on. */
  chapter?: string;
  /** The beat at which each chapter was left. */
  beats: Record<string, number>;
}

const words = (stored: unknown) =>
  Array.isArray(stored) ? stored.filter((word) => typeof word === "string") : [];

export function progress(): Progress {
  // The first release kept one `beat`, that of `chapter`.
  const { done, chapter, beat, beats } = Object(recall("tutorial"));
  const named = typeof chapter === "string";
  const all = Object.entries<number>({ ...(named && { [chapter]: beat }), ...Object(beats) });
  return {
    done: words(done),
    chapter: named && !words(done).includes(chapter) ? chapter : undefined,
    beats: Object.fromEntries(all.filter(([, index]) => Number.isInteger(index) && index > 0)),
  };
}

/** The learner has moved to this beat. Merely opening a chapter changes nothing. */
export function reach(chapter: string, beat: number): void {
  const now = progress();
  const current = now.done.includes(chapter) ? now.chapter : chapter;
  remember("tutorial", { done: now.done, chapter: current, beats: { ...now.beats, [chapter]: beat } });
}

export function finish(chapter: string): void {
  const now = progress();
  const done = [...new Set([...now.done, chapter])];
  remember("tutorial", { ...now, done, beats: { ...now.beats, [chapter]: 0 } });
}

/** Where to go on, or nowhere once every chapter is finished. */
export function chapterDue(chapters: string[], { done, chapter } = progress()): string | undefined {
  const open = (id: string) => !done.includes(id);
  const onward = chapters.slice(chapters.indexOf(done.at(-1) ?? "") + 1);
  return chapters.find((id) => id === chapter) ?? onward.find(open) ?? chapters.find(open);
}

/** The tips that have been read. */
export const tipsSeen = () => words(recall("tips.seen"));
export const seeTips = (seen: string[]) => remember("tips.seen", seen);

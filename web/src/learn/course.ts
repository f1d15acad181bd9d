/** Moving through the chapters: where one opens, what lies before and after it, and what is saved. */
import { finish, progress, reach } from "./progress";

/** In an address: the chapter's last step, however many it has. */
const LAST = "#last";

export class Course {
  readonly place: number;
  readonly following: string | undefined;

  /** Teaching is for a room: its place is in the address, and it is nobody's progress. */
  constructor(
    readonly chapters: string[],
    readonly chapter: string,
    readonly teaching: boolean,
  ) {
    this.place = chapters.indexOf(chapter);
    this.following = chapters.at(this.place + 1);
  }

  /** The beat to open at, of so many. */
  start(hash: string, beats: number): number {
    if (hash === LAST) return beats - 1;
    const index = this.teaching ? Number(hash.slice(1)) - 1 : progress().beats[this.chapter];
    return Number.isInteger(index) && index > 0 && index < beats ? index : 0;
  }

  /** The last step of the chapter before. */
  get addressBefore(): string | undefined {
    return this.place ? this.#address(this.chapters[this.place - 1]) + LAST : undefined;
  }

  /** Go on to the next chapter, and give its address. */
  leave(): string {
    const following = this.following!;
    if (!this.teaching) reach(following, progress().beats[following] ?? 0);
    return this.#address(following);
  }

  /** The learner has moved to a beat, or solved it. */
  save(index: number, solved: boolean, last: boolean): void {
    if (this.teaching) return;
    if (solved && last) finish(this.chapter);
    else reach(this.chapter, solved ? index + 1 : index);
  }

  #address(chapter: string): string {
    return `/${this.teaching ? "teach" : "learn"}/${chapter}`;
  }
}

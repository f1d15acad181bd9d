import { createContext } from "svelte";
import { recall, remember } from "../../ui/stored";
import type { Room } from "../room.svelte";
import type { ChatLine } from "../types";
import { speakerOf } from "./speaker";

/** How much of the chat this browser has not shown yet. */
export class Unread {
  #read = $state(0);
  #key: string;

  constructor(readonly room: Room) {
    this.#key = `read.${room.game.id}`;
    this.#read = Number(recall(this.#key)) || 0;
  }

  get count(): number {
    const { talk, game, mine } = this.room;
    const others = (line: ChatLine) => !mine || speakerOf(line, game) !== mine;
    return talk.lines.filter((line) => line.number > this.#read && !line.notice && others(line)).length;
  }

  readAll(): void {
    const last = this.room.talk.lines.at(-1)?.number;
    if (last) remember(this.#key, (this.#read = last));
  }
}

export const [getUnread, setUnread] = createContext<Unread>();

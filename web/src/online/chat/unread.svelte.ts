import { createContext } from "svelte";
import type { GameView } from "../../api/types";
import { recall, remember } from "../../stored";
import type { Room } from "../room.svelte";
import type { ChatLine } from "../types";

/** Seats are shuffled at the start and names can change, so the name is tried first. */
export function speakerOf(line: ChatLine, { seats }: GameView) {
  const namesakes = line.seat === null ? [] : seats.filter(({ name, bot }) => name === line.name && !bot);
  return namesakes.find(({ seat }) => seat === line.seat) ?? namesakes[0];
}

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

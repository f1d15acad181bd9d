import { api, ask, report } from "../api/client";
import type { Position } from "../api/types";
import type { Session } from "../play/session.svelte";
import { piecesBefore } from "./pointing";
import type { Hint } from "./types";

/** Where hints may be asked for. `key` changes whenever the position does. */
export interface Spot {
  key: string;
  position: Position;
  /** A draft has been begun, so the workers on the table have moved. */
  begun?: boolean;
}

/** The hints for one position of a game. They close when the game moves on. */
export class Hints {
  #spot: () => Spot | null = () => null;
  #asked = $state<string | null>(null);
  #answer = $state.raw<{ key: string; hints: Hint[]; rough: boolean; network: string } | null>(null);
  /** The hint that is ringed on the board, from 0. */
  shown = $state(0);

  constructor(
    readonly id: string,
    spot: () => Spot | null,
  ) {
    this.#spot = spot;
  }

  spot = $derived(this.#spot());
  #position = $derived(this.spot?.position);
  #begun = $derived(this.spot?.begun);
  open = $derived(!!this.spot && this.spot.key === this.#asked);
  answer = $derived(this.open && this.#answer?.key === this.#asked ? this.#answer : null);
  /** For each hint, the pieces that it touches. */
  pieces = $derived(this.answer?.hints.map((hint) => piecesBefore(hint, this.#position!)) ?? []);
  highlights = $derived.by(() => {
    const pieces = this.pieces[this.shown] ?? [];
    return this.#begun ? pieces.filter((piece) => !piece.startsWith("worker:")).toReversed() : pieces;
  });

  close = () => (this.#asked = null);

  toggle = async () => {
    if (this.open || !this.spot) return this.close();
    const { key, position } = this.spot;
    [this.#asked, this.shown] = [key, 0];
    if (this.#answer?.key === key) return;
    try {
      const params = { path: { id: this.id, turns: position.turns } };
      const answer = await ask(api.GET("/api/games/{id}/positions/{turns}/hints", { params }));
      if (this.#asked === key) this.#answer = { key, ...answer };
    } catch (error) {
      if (this.#asked === key) this.close();
      report(error);
    }
  };
}

/** For the turn that is to be made at this screen, where the table allows hints. */
export function hintsAt(session: Session): Hints {
  return new Hints(session.connection.id, () => {
    const [game, draft] = [session.connection.view, session.view?.draft];
    if (!game?.you.may_analyse || !game.you.to_move || !draft) return null;
    return { key: String(game.version), position: game.scene.position, begun: !!draft.steps.length };
  });
}

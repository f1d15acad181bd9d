import type { Clause, Position, Step } from "../api/types";
import { piecesOfStep, piecesOfTurn } from "../table/pieces";

/** A turn's pieces in the position before it, with the very worker that it takes. */
export function piecesBefore({ clauses }: { clauses: Clause[] }, position: Position): string[] {
  const pieces = piecesOfTurn({ clauses });
  const work = clauses.find((clause) => "worker" in clause);
  if (!work) return pieces;
  const action = "action" in work ? work.action : work.kind;
  const [, worker] = piecesOfStep({ kind: "take", action, colour: work.worker } as Step, position);
  return [...pieces, worker];
}

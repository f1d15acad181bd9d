/** The names of pieces, as in `data-piece`, and which pieces a step or a turn concerns. */
import type { Clause, Draft, LogEntry, Offer, Position, Step } from "../api/types";
import type { Flight } from "./flight";

const slotOf = (position: Position, action: string | null | undefined) =>
  position.slots.findIndex((slot) => slot.actions.some((shown) => shown === action)) + 1;

/** The pieces by which a step is made. */
export function piecesOfStep(step: Step, position: Position, made: Step[] = []): string[] {
  switch (step.kind) {
    case "take":
      return [`action:${step.action}`, `worker:${slotOf(position, step.action)}:${step.colour}`];
    case "consolidate":
      return ["consolidate"];
    case "advance":
      return [`advance:${step.track}`];
    case "factory":
      return [`factory:${step.factory}`];
    case "run":
    case "pay":
    case "machine":
      return [step.good ? `plant:${step.good}` : "spare"];
    case "space":
      return [`space:${step.city}:${step.good}`];
    case "bump":
      return [`space:${made.findLast(({ kind }) => kind === "space")?.city}:${step.good}`];
    case "tile":
      return [`tile:${step.tile}`];
    case "climb": {
      const track = position.action === "mine" ? "mine" : "knowledge";
      const marker = position.companies[position.to_move! - 1].tracks[track];
      return [`track:${track}:${marker.step + step.count!}`];
    }
    case "build":
    case "free":
      return [`region:${step.region}`];
    case "contract":
      return [`contract:${step.contract}`];
    case "reward":
      return [`reward:${step.multiplier}:${step.bonus ?? "extra"}`];
    case "achievement":
      return [`achievement:${step.achievement}`];
    default:
      return [];
  }
}

/** Every colour is offered with every action, but only those in the slot can be touched. */
function takesAbsentWorker({ kind, action, colour }: Step, position: Position): boolean {
  const workers = kind === "take" ? position.slots[slotOf(position, action) - 1].workers : [];
  return workers.length > 0 && !workers.includes(colour!);
}

export function offersByPiece(draft: Draft | null, position: Position): Map<string, Offer[]> {
  const offers = new Map<string, Offer[]>();
  for (const offer of draft?.offers ?? []) {
    if (takesAbsentWorker(offer.step, position)) continue;
    for (const piece of piecesOfStep(offer.step, position, draft?.made)) {
      offers.set(piece, [...(offers.get(piece) ?? []), offer]);
    }
  }
  return offers;
}

const actionOf = (clause: Clause) => ("action" in clause ? clause.action : clause.kind);

function targetsOf(clause: Clause): string[] {
  switch (clause.kind) {
    case "invest":
      return [`factory:${clause.factory}`];
    case "produce":
      return clause.goods.map((good) => `plant:${good}`);
    case "market":
      return clause.placements.map(({ city, good }) => `space:${city}:${good}`);
    case "machinery":
      return clause.machines.map((place) => (place === "spare" ? place : `plant:${place}`));
    case "climb":
      return [`advance:${clause.action}`];
    case "transport":
    case "free":
      return clause.regions.map((region) => `region:${region}`);
    case "export":
      return clause.shipments.map(({ contract }) => `contract:${contract}`);
    case "advance":
      return [`advance:${clause.track}`];
    case "consolidate": {
      const { reward, achievement } = clause;
      return [
        "consolidate",
        ...(reward ? [`reward:${reward.multiplier}:${reward.bonus ?? "extra"}`] : []),
        ...(achievement ? [`achievement:${achievement}`] : []),
      ];
    }
  }
}

/** The pieces that a turn touches, for the log and for hints. */
export function piecesOfTurn({ clauses }: { clauses: Clause[] }): string[] {
  return clauses.flatMap((clause) => [
    ...("worker" in clause ? [`action:${actionOf(clause)}`] : []),
    ...targetsOf(clause),
  ]);
}

/** What travels across the table in a turn, from the position before it. */
export function flightsOf(entry: LogEntry, position: Position, colour: string): Flight[] {
  const home = `company:${entry.seat}`;
  const inward = (icon: string, from: string) => ({ icon, colour, from, to: home });
  const outward = (icon: string, to: string) => ({ icon, colour, from: home, to });

  return entry.clauses.flatMap((clause): Flight[] => {
    if (clause.kind === "advance") return [];
    const targets = targetsOf(clause);
    if (clause.kind === "free") return targets.map((region) => outward(clause.fleet, region));
    if (clause.kind === "consolidate") {
      const workers = position.companies[entry.seat - 1].workers;
      const reward = clause.reward ? [inward("reward", targets[1])] : [];
      return [
        inward("yen", "consolidate"),
        ...reward,
        ...workers.map((worker) => outward(`worker-${worker}`, "bag")),
      ];
    }
    const action = `action:${actionOf(clause)}`;
    const worker = inward(
      `worker-${clause.worker}`,
      `worker:${slotOf(position, actionOf(clause))}:${clause.worker}`,
    );
    switch (clause.kind) {
      case "invest":
        return [worker, inward("factories", targets[0])];
      case "produce":
        return [worker, ...clause.goods.map((good) => inward(good, action))];
      case "market":
        return [worker, ...targets.map((space) => outward("tile", space))];
      case "machinery":
        return [worker, ...targets.map(() => inward("machines", action))];
      case "climb":
        return [worker, inward(clause.action, action)];
      case "transport":
        return [worker, ...targets.map((region) => outward(clause.action, region))];
      case "export":
        return [
          worker,
          ...clause.shipments.flatMap(({ goods }) => goods.map((good) => outward(good, action))),
        ];
    }
  });
}

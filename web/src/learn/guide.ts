import type { Draft, Offer, Schemas, Step } from "../api/types";

type Solution = Schemas["SolutionStep"][];

// Any worker will do until the turn is judged.
const nameOf = (step: Step) => JSON.stringify({ ...step, colour: null });

/** How a draft goes on to the solution: by a step, by confirming, or not at all once it has strayed. */
export function nextStep(solution: Solution, draft: Draft): Offer | "confirm" | undefined {
  const left = [...solution];
  for (const made of draft.made) {
    const index = left.findIndex(({ step }) => nameOf(step) === nameOf(made));
    if (index < 0) return undefined;
    left.splice(index, 1);
  }
  if (!left.length) return "confirm";
  const legal = draft.offers.filter((offer) => !offer.refusal);
  return left.flatMap(({ number }) => legal.filter((offer) => offer.number === number))[0];
}

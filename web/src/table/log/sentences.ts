/** Turns in words. */
import type { Clause, ComponentSet, Draft, LogEntry, Reward, Schemas } from "../../api/types";
import { amountsText, effectText } from "../../text/amounts";
import { list, nameOf, t } from "../../text/text.svelte";
import { factoryName } from "../supply/factories";

/** What the sentences need to know of the table. */
export interface Telling {
  set: ComponentSet;
  name: (seat: number) => string;
}

const good = (name: string) => t(`good-${name}`);
const and = (items: string[]) =>
  items.length > 1 ? t("list-and", { head: list(items.slice(0, -1)), tail: items.at(-1)! }) : items[0];

export const rewardText = ({ multiplier, bonus }: Reward, set: ComponentSet) =>
  bonus
    ? t("table-reward", { multiplier, bonus: amountsText(set.rewards.bonus[bonus]) })
    : t("table-reward-extra", { multiplier });

function placementText({ city, good: space, tile, bump }: Schemas["Placement"]): string {
  const placement = t("log-placement", { city: t(`city-${city}`), good: good(space), tile });
  return bump ? t("log-bump", { placement, good: good(bump) }) : placement;
}

/** Nothing for an action that a draft has only begun. */
function clauseText(clause: Clause, set: ComponentSet): string | undefined {
  if (Object.values(clause).some((part) => Array.isArray(part) && !part.length)) return undefined;
  switch (clause.kind) {
    case "invest":
      return t(nameOf(clause.factory) ? "log-invest-named" : "log-invest", {
        name: factoryName(clause.factory),
        good: good(clause.factory.split("-")[0]),
        effect: effectText(set.factories.entries[clause.factory]),
      });
    case "produce":
      return t("log-produce", { goods: and(clause.goods.map(good)) });
    case "market":
      return t("log-market", { tiles: and(clause.placements.map(placementText)) });
    case "machinery": {
      const places = clause.machines.map((place) => (place === "spare" ? t("log-spare") : good(place)));
      return t("log-machinery", { count: places.length, places: list(places) });
    }
    case "climb":
      return t("log-climb", { count: clause.steps, track: t(`track-${clause.action}`) });
    case "transport":
    case "free":
      return t(clause.kind === "free" ? `log-free-${clause.fleet}` : `log-${clause.action}`, {
        count: clause.regions.length,
        regions: and([...new Set(clause.regions)].map((region) => t(`region-${region}`))),
      });
    case "export": {
      const contracts = clause.shipments.map(({ contract }) =>
        t("log-contract", { number: contract.slice(1) }),
      );
      return t("log-export", { count: contracts.length, contracts: and(contracts) });
    }
    case "advance":
      return t("log-advance", { track: t(`track-${clause.track}`) });
    case "consolidate": {
      if (!clause.reward) return t("log-consolidate");
      const reward = rewardText(clause.reward, set);
      return clause.achievement
        ? t("log-reward-on", { reward, achievement: t(`achievement-${clause.achievement}`) })
        : t("log-reward", { reward });
    }
  }
}

const joined = (deeds: (string | undefined)[]) =>
  deeds
    .filter((deed) => deed !== undefined)
    .reduce((head, tail) => (head ? t("log-join", { head, tail }) : tail), "");

export function turnText(
  { seat, clauses }: Pick<LogEntry, "seat" | "clauses">,
  { set, name }: Telling,
): string {
  return t("log-said", { name: name(seat), deeds: joined(clauses.map((clause) => clauseText(clause, set))) });
}

export function draftText({ clauses, made }: Draft, { set }: Telling): string {
  const deeds = clauses.map((clause) => clauseText(clause, set));
  const take = made.find((step) => step.kind === "take");
  if (take && !clauses.some((clause, index) => "worker" in clause && deeds[index])) {
    deeds.push(t("log-took", { colour: t(`colour-${take.colour}`), action: t(`action-${take.action}`) }));
  }
  return joined(deeds);
}

/** What each factory gave in answer to the turn, with how often if more than once. */
export function abilitiesText({ events }: LogEntry, set: ComponentSet): string[] {
  const texts = events
    .filter((event) => event.kind === "ability-used")
    .map(({ factory, trigger }) =>
      t("ability-used", {
        factory: factoryName(factory),
        gain: amountsText(set.factories.entries[factory].when![trigger]),
      }),
    );
  return [...new Set(texts)].map((text) => {
    const times = texts.filter((each) => each === text).length;
    return times > 1 ? `${text} ×${times}` : text;
  });
}

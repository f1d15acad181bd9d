import { api, ask, newKey } from "../api/client";
import { COMPANY_COLOURS, type CompanyColour, type NewGame } from "../api/types";
import { go } from "../ui/router.svelte";
import { recall } from "../ui/stored";
import { has, t } from "../text/text.svelte";
import { preferredSet, tomlOf } from "./sets.svelte";

export interface SeatChoice {
  colour: CompanyColour;
  /** Empty for the company's own name. */
  name: string;
  /** Empty for a person. */
  bot: string;
}

/** You, under the name that you last gave, and three bots. */
export function usualSeats(bot: string): SeatChoice[] {
  const name = recall("name");
  return COMPANY_COLOURS.map((colour, index) => ({
    colour,
    name: !index && typeof name === "string" ? name : "",
    bot: index ? bot : "",
  }));
}

export const levelName = (bot: string) => (has(`new-level-${bot}`) ? t(`new-level-${bot}`) : bot);

export async function startGame(choices: SeatChoice[], rest: Omit<NewGame, "seats">): Promise<void> {
  const seats = choices.map(({ colour, name, bot }) => ({
    colour,
    name: name.trim() || t(`company-${colour}`),
    bot: bot || null,
  }));
  const { id } = await ask(api.POST("/api/games", { body: { ...rest, seats } }));
  go(`/games/${id}`);
}

/** Against three of one level, with the person's default set. */
export async function startRated(level: string, key = newKey()): Promise<void> {
  await startGame(usualSeats(level), { key, rated: true, components: await tomlOf(await preferredSet()) });
}

import { api, ask, newKey } from "../api/client";
import { COMPANY_COLOURS, type Schemas } from "../api/types";
import { t } from "../text/text.svelte";
import { go } from "../ui/router.svelte";

export type Challenge = Schemas["ChallengeView"];
export const inChallenge = (challenge: string) => ({ params: { path: { challenge } } });

export async function startChallenge(challenge: string): Promise<void> {
  const body = {
    key: newKey(),
    title: t(`challenge-${challenge}`),
    names: COMPANY_COLOURS.map((colour) => t(`company-${colour}`)),
  };
  go(
    `/games/${(await ask(api.POST("/api/challenges/{challenge}", { ...inChallenge(challenge), body }))).id}`,
  );
}

import { newKey } from "../api/client";
import { preferredSet, tomlOf } from "../play/sets.svelte";
import { startGame, usualSeats } from "../play/starting";
import { address } from "../ui/router.svelte";
import { t } from "../text/text.svelte";
import { seeTips } from "./progress";
import { showTipsIn } from "./tipping.svelte";

export async function startFirstGame(rivals: number): Promise<void> {
  await startGame(usualSeats("easy").slice(0, rivals + 1), {
    key: newKey(),
    title: t("first-title"),
    components: await tomlOf(await preferredSet()),
  });
  seeTips([]);
  showTipsIn(address.path.split("/")[2]);
}

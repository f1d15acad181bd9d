<!-- For owners of the game: their component sets, and the ways to help at a real table. -->
<script lang="ts">
  import { api, ask, Refused, report } from "../api/client";
  import { asFile, chosenFile } from "../api/files";
  import Icon from "../art/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import { go } from "../ui/router.svelte";
  import { recall } from "../ui/stored";
  import { say, t } from "../text/text.svelte";
  import SetRow from "./SetRow.svelte";
  import { draftKey, isShipped, listSets, preferSet, SHIPPED, STANDARD } from "../play/sets.svelte";
  import type { SetSummary } from "./types";

  let sets = $state.raw<SetSummary[]>([]);
  // An owner comes back to go on with the set that they saved last, or else the one that they began.
  const begun = SHIPPED.find((id) => recall(draftKey(id)));
  const latest = $derived(sets.find(({ id }) => !isShipped(id))?.id ?? begun ?? STANDARD);
  const ways = $derived([
    { name: "editor", href: `/box/sets/${latest}`, icon: "blueprints" },
    { name: "calculator", href: "/calculator", icon: "points" },
    { name: "real", href: "/box/table", icon: "bag" },
  ]);
  let refusal = $state.raw<{ file: string; error: Refused } | null>(null);

  const reload = () => listSets().then((list) => (sets = list), report);
  void reload();

  async function importSet(input: HTMLInputElement) {
    const file = chosenFile(input);
    if (!file) return;
    try {
      const { id } = await ask(
        api.POST("/api/components/import", {
          ...asFile(file),
        }),
      );
      preferSet(id);
      go(`/box/sets/${id}`);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusal = { file: file.name, error };
    }
  }
</script>

<Page title={t("box-title")}>
  <div class="ways">
    {#each ways as { name, href, icon } (name)}
      <a class="button" data-do={name} {href}>
        <Icon name={icon} size="2.8rem" />
        <span><b>{t(`box-way-${name}`)}</b>{t(`box-way-${name}-about`)}</span>
      </a>
    {/each}
  </div>
  <section class="board">
    <header>
      <h2>{t("box-sets")}</h2>
      <label class="button">
        <Icon name="upload" />{t("box-import")}
        <input
          class="unseen"
          type="file"
          data-do="import"
          onchange={(event) => importSet(event.currentTarget)}
        />
      </label>
    </header>
    <p>{t("box-sets-about")}</p>
    {#if refusal}
      <p class="refusal" role="alert"><b>{refusal.file}</b> {say(refusal.error.said)}</p>
    {/if}
    <ul>
      {#each sets as set (set.id)}<SetRow {set} onchange={reload} />{/each}
    </ul>
  </section>
</Page>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.7rem;
  }
  .ways a {
    justify-content: start;
    gap: 0.8rem;
    padding: 0.8rem 1rem;
    box-shadow: var(--raised);
    font-size: 0.88rem;
    font-weight: 450;
    white-space: normal;
  }
  .ways b {
    display: block;
    font: 800 1.2rem/1.3 var(--serif);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.7rem 0.9rem 0.4rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  label {
    position: relative;
    font-size: 0.85rem;
  }
  label:has(:focus-visible) {
    outline: 0.18rem solid var(--link);
  }
  p {
    padding: 0 0.9rem 0.8rem;
    color: var(--soft);
    font-size: 0.88rem;
  }
  .refusal {
    color: var(--loss);
    overflow-wrap: anywhere;
  }
</style>

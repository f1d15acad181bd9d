<!-- A factory's abilities, each a sentence: an event, and what it gives. -->
<script lang="ts">
  import { tick } from "svelte";
  import { cap, t } from "../../text/text.svelte";
  import type { Path } from "./drafts";
  import { getEditing } from "./editing.svelte";
  import Field from "./Field.svelte";
  import { FACTORY_GAINS, GAINS } from "./parts";

  let { path }: { path: Path } = $props();
  const editing = getEditing();
  const when = $derived((editing.get([...path, "when"]) ?? {}) as Record<string, object>);
  const usual = (gain: string) => (gain === "yen" ? 1000 : 1);
  let chosen = $state("");

  async function add() {
    const [trigger, gain] = chosen.split(".");
    const place = [...path, "when", trigger, gain];
    editing.put(place, usual(gain));
    chosen = "";
    await tick();
    document.querySelector<HTMLElement>(`[name="${place.join(".")}"]`)?.focus();
  }
  /** A menu of 150 sentences on each of 24 cards is filled only when it is reached. */
  let reached = $state(false);
</script>

{#each Object.entries(when).filter(([, gain]) => Object.keys(gain).length) as [trigger, gain] (trigger)}
  <b>{cap(t(`trigger-${trigger}`))}</b>
  {#each Object.keys(gain) as part (part)}
    {const place = $derived([...path, "when", trigger, part])}
    <Field path={place} label={t(`box-gain-${part}`)} icon={part} onremove={() => editing.remove(place)} />
  {/each}
{/each}
<div>
  <select
    aria-label={t("box-add-ability")}
    data-do="add-ability"
    bind:value={chosen}
    onkeyup={(event) => event.key === "Enter" && chosen && add()}
    onfocus={() => (reached = true)}
    onpointerdown={() => (reached = true)}
  >
    <option value="">+ {t("box-add-ability")}</option>
    {#each reached ? Object.entries(editing.capacities.triggers) : [] as [trigger, barred] (trigger)}
      <optgroup label={cap(t(`trigger-${trigger}`))}>
        {#each [...GAINS, ...FACTORY_GAINS].filter((gain) => !barred.includes(gain)) as gain (gain)}
          <option value="{trigger}.{gain}" disabled={gain in (when[trigger] ?? {})}>
            {t("ability", {
              gain: t(`amount-${gain}`, { count: usual(gain) }),
              when: t(`trigger-${trigger}`),
            })}
          </option>
        {/each}
      </optgroup>
    {/each}
  </select>
  {#if chosen}<button class="button primary" data-do="add-chosen" onclick={add}>
      {t("box-add-chosen")}
    </button>{/if}
</div>

<style>
  b {
    font-size: 0.8rem;
  }
  div {
    display: flex;
    gap: 0.3rem;
  }
  select {
    flex: 1;
    width: 0;
    min-height: 2.3rem;
    border-style: dashed;
    background: var(--paper-deep);
    color: var(--soft);
    font-size: 0.85rem;
  }
</style>

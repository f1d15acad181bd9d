<!-- A field for each part of a gain or perk that is printed, and a menu of the others. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../text/text.svelte";
  import { getEditing } from "./editing.svelte";
  import Field from "./Field.svelte";
  import type { Part } from "./parts";

  /** The parts, under the heading that the menu gives them. */
  let { groups }: { groups: [heading: string, parts: Part[]][] } = $props();
  const editing = getEditing();
  const all = $derived(groups.flatMap(([, parts]) => parts));
  const printed = (part: Part) => (editing.get(part.path) ?? null) !== null;

  /** The arrow keys change a closed menu at every press, so then Enter makes the choice. */
  let browsing = false;

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }) {
    browsing = event.key !== "Enter";
    setTimeout(() => (browsing = false));
    if (event.key === "Enter" && event.currentTarget.value) {
      event.preventDefault();
      void add(event.currentTarget);
    }
  }

  async function add(select: HTMLSelectElement) {
    if (browsing || !select.value) return;
    const part = all.find(({ path }) => path.join(".") === select.value)!;
    select.value = "";
    editing.put(part.path, part.icon === "yen" ? 1000 : 1);
    await tick();
    document.querySelector<HTMLElement>(`[name="${part.path.join(".")}"]`)?.focus();
  }

  const remove = ({ path, absent }: Part) =>
    absent === null ? editing.put(path, null) : editing.remove(path);
</script>

{#each all.filter(printed) as part (part.path.join())}
  <Field path={part.path} label={part.label} icon={part.icon} onremove={() => remove(part)} />
{/each}
<select
  aria-label={t("box-add-part")}
  data-do="add-part"
  {onkeydown}
  onchange={(event) => add(event.currentTarget)}
>
  <option value="">+ {t("box-add-part")}</option>
  {#each groups as [heading, parts] (heading)}
    <optgroup label={heading}>
      {#each parts as part (part.path.join())}
        <option value={part.path.join(".")} disabled={printed(part)}>{part.label}</option>
      {/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    min-height: 2.3rem;
    border-style: dashed;
    background: var(--paper-deep);
    color: var(--soft);
    font-size: 0.85rem;
  }
</style>

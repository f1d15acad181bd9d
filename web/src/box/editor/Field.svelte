<!-- One number of the set. A `bare` one shows no label. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import NumberInput from "../NumberInput.svelte";
  import type { Typed } from "../typed";
  import { startsWith, type Path } from "./drafts";
  import { getEditing } from "./editing.svelte";

  interface Props {
    path: Path;
    label: string;
    icon?: string;
    wide?: boolean;
    bare?: boolean;
    onremove?: () => void;
  }
  let { path, label, icon, wide = icon === "yen", bare = false, onremove }: Props = $props();
  const editing = getEditing();
  const id = $props.id();
  const fault = $derived(editing.faults.find((each) => startsWith(path, each.path)));
</script>

<div class={{ bare, odd: editing.odditiesIn(path).length }}>
  {#if icon}<Icon name={icon} colour="vermilion" size="1.4rem" />{/if}
  <label for={id} class={{ unseen: bare }}>{label}</label>
  <NumberInput
    {id}
    {wide}
    name={path.join(".")}
    value={(editing.get(path) ?? "") as Typed}
    aria-invalid={fault?.path.length === path.length}
    aria-describedby={fault && `fault-${fault.path.join("-")}`}
    ontype={(value) => editing.put(path, value)}
  />
  {#if onremove}
    <button data-do="remove-part" aria-label={t("box-remove", { what: label })} onclick={onremove}>
      <Icon name="close" size="1rem" />
    </button>
  {/if}
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .odd :global(input[type="text"]) {
    box-shadow: 0 0 0 2px var(--lit);
  }
  label {
    flex: 1;
    min-width: 0;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  button {
    margin: 0 -0.45rem 0 -0.3rem;
    padding: 0.55rem 0.45rem;
    color: var(--soft);
  }
</style>

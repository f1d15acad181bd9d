<script lang="ts">
  import type { Action } from "../../../api/types";
  import Icon from "../../../art/Icon.svelte";
  import { ACTION_ICONS } from "../../../table/workers/icons";
  import { label, t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";

  const editing = getEditing();
  const { slots } = $derived(editing.draft);

  function move(action: Action, to: number) {
    slots.actions = slots.actions.map((slot, index) =>
      index === to ? [...slot, action] : slot.filter((each) => each !== action),
    );
  }
</script>

<Card title={t("table-slots")} wide paths={[["slots"]]}>
  <ol aria-hidden="true">
    {#each slots.actions as slot, index (index)}
      <li>
        <b>{index + 1}</b>
        {#each slot as action (action)}<Icon
            name={ACTION_ICONS[action]}
            colour="vermilion"
            size="2rem"
          />{/each}
      </li>
    {/each}
  </ol>
  <div>
    {#each Object.entries(ACTION_ICONS) as [Action, string][] as [action, icon] (action)}
      <label>
        <Icon name={icon} colour="vermilion" size="1.5rem" />
        <span>{label("action", action)}</span>
        <select
          name="slot-of-{action}"
          value={slots.actions.findIndex((slot) => slot.includes(action))}
          onchange={(event) => move(action, Number(event.currentTarget.value))}
        >
          {#each slots.actions.keys() as index (index)}
            <option value={index}>{t("real-slot", { number: index + 1 })}</option>
          {/each}
        </select>
      </label>
    {/each}
  </div>
</Card>

<style>
  ol {
    display: flex;
    gap: 0.3rem;
    margin-bottom: 0.4rem;
  }
  li {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: start center;
    padding: 0.2rem 0.2rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--card);
  }
  b {
    width: 100%;
    text-align: center;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: 0.3rem 1.5rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  span {
    flex: 1;
  }
</style>

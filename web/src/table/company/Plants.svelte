<!-- A place for a factory of each good, and the trains, ships and spare machines in stock. -->
<script lang="ts">
  import { GOODS, type Company } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { label, list, t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";
  import Plant from "./Plant.svelte";

  let { company, inert }: { company: Company; inert: boolean } = $props();
  const table = getTable();
  const numbers = $derived(list(table.set.transport.income_at.map(String)));
</script>

<Caption text={t("table-factories")} note={t("board-plants-note")} />
<div class="plants">
  {#each GOODS as good (good)}
    <Plant {good} factory={company.factories.find((factory) => factory.good === good)} {inert} />
  {/each}
</div>
<div class="stock">
  {#each ["trains", "ships"] as const as kind (kind)}
    <Piece
      id="stock:{kind}"
      class="yard"
      label={t(`table-${kind}-left`, { count: company[`${kind}_left`] })}
      about={() => [(numbers && t("table-transport-income", { numbers })) || null]}
      origin={table.set.transport.source}
    >
      {const left = $derived(company[`${kind}_left`])}
      <Icon name={kind} colour={left ? table.colour(company.seat) : "sand"} size="1.3rem" />
      <small>{label("action", kind)}</small>{left}
    </Piece>
  {/each}
  <Piece
    id="spare"
    class="spare"
    {inert}
    label={t("table-spares", { count: company.spare_machines })}
    about={() => [t("table-spares-about")]}
  >
    <Icon name="machines" size="1.15rem" /><small>{t("board-spares")}</small>{company.spare_machines}
  </Piece>
</div>

<style>
  .plants {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.2rem;
    font-size: 0.68rem;
  }
  .stock {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.2rem;
    height: 1.65rem;
    margin-top: 0.1rem;
  }
  small {
    color: var(--soft);
    font-size: 0.66rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .stock :global(.piece) {
    gap: 0.2rem;
    background: var(--paper-deep);
    font-size: 0.8rem;
    font-weight: 750;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .plants {
      min-height: 6rem;
      font-size: 0.72rem;
    }
    .stock {
      height: 2rem;
    }
  }
</style>

<!-- A place for a factory of each good, and the trains, ships and spare machines in stock. -->
<script lang="ts">
  import { GOODS, type Company } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { list, t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";
  import Plant from "./Plant.svelte";

  let { company, inert }: { company: Company; inert: boolean } = $props();
  const table = getTable();
  const numbers = $derived(list(table.set.transport.income_at.map(String)));
</script>

<Caption text={t("table-factories")} />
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
      {#each { length: company[`${kind}_left`] }}
        <Icon name={kind} colour={table.colour(company.seat)} size="1.42rem" />
      {:else}
        <Icon name={kind} colour="sand" size="1.25rem" />0
      {/each}
    </Piece>
  {/each}
  <Piece
    id="spare"
    class="spare"
    {inert}
    label={t("table-spares", { count: company.spare_machines })}
    about={() => [t("table-spares-about")]}
  >
    <Icon name="machines" size="1.25rem" />{company.spare_machines}
  </Piece>
</div>

<style>
  .plants {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.3rem;
    margin-top: -0.1rem;
    font-size: 0.72rem;
  }
  .stock {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 2.6rem;
    gap: 0.3rem;
    height: 1.65rem;
    margin-top: 0.1rem;
  }

  .stock :global(.spare) {
    gap: 0.15rem;
  }
  .stock :global(.piece) {
    background: var(--paper-deep);
    font-size: 0.8rem;
    font-weight: 750;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .plants {
      flex: none;
      height: 6.8rem;
    }
  }
</style>

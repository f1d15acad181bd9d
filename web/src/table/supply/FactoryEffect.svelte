<!-- A factory's ability in icons: a gain as it is, and a perk under the moment when it applies. -->
<script lang="ts">
  import type { FactoryTile, Perk } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Icon from "../../art/Icon.svelte";
  import { perksOf } from "../../text/amounts";
  import { number } from "../../text/text.svelte";

  let { tile }: { tile: FactoryTile } = $props();

  const FACES: Record<Perk | "coal", [icons: string[], sign: string]> = {
    budget_yen: [["consolidate", "yen"], "+"],
    budget_coal: [["consolidate", "coal"], "+"],
    free_colours: [["consolidate", "worker"], "−"],
    reward_level: [["consolidate", "reward"], "+"],
    machine_discount: [["machines", "yen"], "−"],
    transport_discount: [["trains", "ships"], "−"],
    export_yen: [["contracts", "yen"], "+"],
    export_points: [["contracts", "points"], "+"],
    market_points: [["market", "points"], "+"],
    tile_strength: [["market", "tile"], "+"],
    train_influence: [["trains", "tile"], "+"],
    ship_points: [["ships", "points"], "+"],
    keep_yen: [["consolidate", "yen"], "≤"],
    keep_coal: [["consolidate", "coal"], "≤"],
    coal: [["goods", "coal"], "="],
  };
  const perks = $derived([...perksOf(tile), ...(tile.coal === null ? [] : [["coal", tile.coal] as const])]);
</script>

<span class="effect">
  <Amounts of={tile.gain} />
  {#each perks as [perk, count] (perk)}
    {const [icons, sign] = $derived(FACES[perk])}
    <span class="perk">
      <span>
        {#each icons as name (name)}<Icon {name} colour="vermilion" size="1.3em" />{/each}
      </span>
      {sign}{number(count)}
    </span>
  {/each}
</span>

<style>
  .effect {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    min-height: 0;
    overflow: clip;
    font-weight: 750;
    line-height: 1;
    --size: 1.5em;
  }
  .perk {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
  }
  .perk span {
    display: flex;
  }
</style>

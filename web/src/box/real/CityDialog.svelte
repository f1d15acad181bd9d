<!-- One city's goods, clockwise. The set's own tiles save touches, and any others may be spelt out. -->
<script lang="ts">
  import { GOODS, type ComponentSet, type Good, type Region } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { label, list, t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { foreignOf } from "../../table/foreign";
  import CityFace from "../CityFace.svelte";
  import OriginMark from "../OriginMark.svelte";
  import type { City } from "../types";
  import { fitting } from "./fitting";

  interface Props {
    city: City;
    region: Region;
    set: ComponentSet;
    elsewhere: Good[][];
    onlay: (goods: Good[]) => void;
    onclose: () => void;
  }
  let { city, region, set, elsewhere, onlay, onclose }: Props = $props();
  let begun = $state.raw<Good[]>([]);
  const foreign = $derived(foreignOf(set, city));
  const fits = $derived(begun.length ? fitting(set.city_tiles.goods, begun, elsewhere) : []);

  function choose(goods: Good[]) {
    const whole = goods.length === foreign.length;
    begun = whole ? [] : goods;
    if (whole) onlay(goods);
  }
</script>

<Dialog name="city" title={label("city", city)} {onclose}>
  <div class="top">
    <CityFace title={label("city", city)} colour={region} {foreign}>
      {#snippet space(index)}
        {#if begun[index]}<Icon name={begun[index]} size="2.5rem" />{:else if index === begun.length}<i
          ></i>{/if}
      {/snippet}
    </CityFace>
    <div>
      <p role="status">{t("real-good", { city: label("city", city), value: foreign[begun.length] })}</p>
      <button
        class="button"
        data-do="back"
        disabled={!begun.length}
        onclick={() => (begun = begun.slice(0, -1))}
      >
        <Icon name="undo" />{t("real-erase")}
      </button>
    </div>
  </div>
  <div class="goods">
    {#each GOODS as good (good)}
      <button
        class="button"
        data-good={good}
        disabled={begun.includes(good)}
        onclick={() => choose([...begun, good])}
      >
        <Icon name={good} size="2rem" />{label("good", good)}
      </button>
    {/each}
  </div>
  <div class="fits">
    {#if fits.length}
      <p>{t("real-fitting")} <OriginMark origin={set.city_tiles.source} brief /></p>
      {#each fits as goods (String(goods))}
        <button
          data-fit={goods}
          aria-label={list(goods.map((good) => t(`good-${good}`)))}
          onclick={() => choose(goods)}
        >
          <CityFace title="" colour={region} foreign={goods.map(() => null)} --space="1.7rem">
            {#snippet space(index)}<Icon name={goods[index]} size="1.5rem" />{/snippet}
          </CityFace>
        </button>
      {/each}
    {/if}
  </div>
</Dialog>

<style>
  .top {
    display: flex;
    align-items: center;
    gap: 1rem;
  }
  .top p {
    margin-bottom: 0.6rem;
    font-weight: 700;
  }
  i {
    width: 100%;
    height: 100%;
    border-radius: inherit;
    box-shadow: inset 0 0 0 0.22rem var(--lit);
  }
  .goods {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
  }
  .goods button {
    min-height: 3rem;
    padding: 0 0.3em;
  }
  /* Always as tall, so that the goods stay under the thumb. */
  .fits {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.4rem;
    height: 11.6rem;
    padding: 0 0.1rem;
    overflow: auto;
  }
  .fits p {
    width: 100%;
    color: var(--soft);
  }
</style>

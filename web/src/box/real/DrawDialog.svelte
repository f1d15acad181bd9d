<!-- The workers that came out of a real bag, place by place. -->
<script lang="ts">
  import type { Colour, Position } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { label, t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { DrawPlan } from "../types";

  interface Props {
    places: DrawPlan["places"];
    position: Position;
    /** In the order of the draw; null where a place is still open. */
    workers: (Colour | null)[];
    busy: boolean;
    onenter: (workers: Colour[]) => void;
    onclose: () => void;
  }
  let { places, position, workers = $bindable(), busy, onenter, onclose }: Props = $props();

  const countOf = (some: typeof places) => some.reduce((sum, place) => sum + place.wanted, 0);
  const all = $derived(Array.from({ length: countOf(places) }, (_, index) => workers[index] ?? null));
  const next = $derived(all.indexOf(null));
  const entered = $derived(all.filter((colour) => colour !== null));
  const bag = $derived(Object.entries(position.bag) as [Colour, number][]);

  const nameOf = ({ kind, number }: (typeof places)[number]) =>
    kind === "row"
      ? t("real-row", { number })
      : position.slots[number - 1].actions.map((action) => label("action", action)).join(" · ");
</script>

<Dialog name="draw" title={t("real-draw", { count: all.length })} {onclose}>
  <p>{t("real-draw-about")}</p>
  <ol>
    {#each places as place, index (index)}
      {const first = $derived(countOf(places.slice(0, index)))}
      <li class={place.kind}>
        <span>{nameOf(place)}</span>
        {#each place.held as colour, held (held)}<i><Icon name="worker-{colour}" size="1.8rem" /></i>{/each}
        {#each { length: place.wanted }, offset}
          {const at = $derived(first + offset)}
          <button
            class={{ next: at === next }}
            data-place={at}
            disabled={!all[at]}
            aria-label="{nameOf(place)}: {all[at]
              ? t('box-remove', { what: label('colour', all[at]) })
              : t('list-none')}"
            onclick={() => (workers = all.with(at, null))}
            {@attach (button) => void (at === next && button.scrollIntoView({ block: "nearest" }))}
          >
            {#if all[at]}<Icon name="worker-{all[at]}" size="1.8rem" />{/if}
          </button>
        {/each}
      </li>
    {/each}
  </ol>
  {#snippet actions()}
    <div class="bag">
      {#each bag as [colour, count] (colour)}
        {const left = $derived(count - entered.filter((each) => each === colour).length)}
        <button
          class="button"
          data-colour={colour}
          disabled={!left || next < 0}
          onclick={() => (workers = all.with(next, colour))}
        >
          <Icon name="worker-{colour}" size="2.1rem" /><span aria-hidden="true">{left}</span>
          <span class="unseen">{t("real-colour", { colour: label("colour", colour), count: left })}</span>
        </button>
      {/each}
    </div>
    <b role="status">{entered.length} / {all.length}</b>
    <button
      class="button primary"
      data-do="draw"
      disabled={next >= 0 || busy}
      onclick={() => onenter(entered)}
    >
      <Icon name="check" />{t("turn-confirm")}
    </button>
  {/snippet}
</Dialog>

<style>
  p {
    color: var(--soft);
    font-size: 0.85rem;
  }
  ol {
    display: grid;
    gap: 0.15rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.12rem 0.3rem 0.12rem 0.6rem;
    border-radius: 0.45rem;
    background: var(--paper-deep);
    font-weight: 650;
  }
  .row {
    background: none;
  }
  li span {
    flex: 1;
  }
  i,
  li button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.7rem;
    height: 2.4rem;
  }
  i {
    opacity: 0.5;
  }
  li button {
    border: 1px dashed var(--soft);
    border-radius: 0.4rem;
    background: var(--card);
  }
  li .next {
    border-color: transparent;
    box-shadow: inset 0 0 0 0.2rem var(--lit);
  }
  .bag {
    display: flex;
    gap: 0.3rem;
    width: 100%;
  }
  .bag button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 0.3rem 0 0.15rem;
    font-size: 0.8rem;
  }
  b {
    flex: 1;
    align-self: center;
  }
</style>

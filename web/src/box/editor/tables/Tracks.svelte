<script lang="ts">
  import { TRACKS, type Track } from "../../../api/types";
  import Icon from "../../../art/Icon.svelte";
  import { label, t } from "../../../text/text.svelte";
  import Card from "../Card.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import Sizer from "../Sizer.svelte";

  const editing = getEditing();
  const { tracks } = $derived(editing.draft);

  function star(track: Exclude<Track, "income">, step: number, on: boolean) {
    const others = tracks[`${track}_stars`].filter((each) => each !== step);
    tracks[`${track}_stars`] = on ? [...others, step].toSorted((a, b) => a - b) : others;
  }

  function shorten(track: Track) {
    tracks[track].pop();
    if (track !== "income") star(track, tracks[track].length, false);
  }
</script>

{#each TRACKS as track (track)}
  {const values = $derived(tracks[track])}
  {const name = $derived(t("box-track", { track: label("track", track) }))}
  <Card
    title={name}
    icon={track}
    wide
    paths={[
      ["tracks", track],
      ["tracks", `${track}_stars`],
    ]}
  >
    <ol class={track}>
      {#each values.keys() as step (step)}
        {const place = $derived(t("box-step", { track: name, step: step + 1 }))}
        <li>
          <small aria-hidden="true">{step ? step + 1 : t("box-first-step")}</small>
          <Field path={["tracks", track, step]} label={place} wide={track === "income"} bare />
          {#if track !== "income"}
            {const on = $derived(tracks[`${track}_stars`].includes(step))}
            <button
              data-star={step}
              aria-pressed={on}
              aria-label={t("box-star", { place })}
              onclick={() => star(track, step, !on)}
            >
              <Icon name="star" size="1.3rem" />
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    <Sizer
      text={t("box-steps", { count: values.length })}
      what={t("box-last-step")}
      onmore={values.length < editing.capacities.track_steps && (() => values.push(values.at(-1)!))}
      onfewer={values.length > 1 && (() => shorten(track))}
    />
  </Card>
{/each}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.15rem, 1fr));
    gap: 0.4rem 0;
  }
  .income {
    grid-template-columns: repeat(auto-fill, minmax(max(4.95rem, 16.6%), 1fr));
  }
  li {
    display: grid;
    justify-items: center;
    /* The line that joins the steps. */
    background: linear-gradient(var(--gold), var(--gold)) 0 2.05rem / 100% 0.4rem no-repeat;
  }
  small {
    color: var(--soft);
    font-size: 0.72rem;
    line-height: 1rem;
  }
  button {
    width: 100%;
    height: 2.2rem;
  }
  [aria-pressed="false"] :global(.icon) {
    opacity: 0.25;
    filter: grayscale(1);
  }
</style>

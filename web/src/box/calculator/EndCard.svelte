<!-- One player's achievements. -->
<script lang="ts">
  import type { Achievement, ComponentSet } from "../../api/types";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { cap, label, list, number, t } from "../../text/text.svelte";
  import { achievementsOf } from "../achievements";
  import NumberInput from "../NumberInput.svelte";
  import OriginMark from "../OriginMark.svelte";
  import type { Bounds } from "../types";
  import { getSheet, isUnreadable } from "./sheet.svelte";
  import Stepper from "./Stepper.svelte";

  let { seat, set, bounds }: { seat: number; set: ComponentSet; bounds: Bounds } = $props();
  const sheet = getSheet();
  const player = $derived(sheet.all[seat - 1]);
  const tally = $derived(sheet.result?.tallies[seat - 1]);

  function cover(name: Achievement, multiplier: number) {
    if (multiplier) player.rewards[name] = multiplier;
    else delete player.rewards[name];
  }
</script>

<section class="board" data-end={seat}>
  <h2>
    <Crest colour={sheet.colour(seat)} /><span>{sheet.name(seat)}</span><OriginMark
      origin={set.achievements.source}
      brief
    />
  </h2>
  <label class="row">
    <Icon name="points" size="1.7rem" />
    <span class="what">{t("calc-final-points")}<small>{t("calc-final-points-about")}</small></span>
    <NumberInput
      name="points:{seat}"
      wide
      placeholder={String(sheet.carried(player) ?? "?")}
      aria-invalid={isUnreadable(player.points.end)}
      value={player.points.end ?? ""}
      ontype={(value) => (player.points.end = value)}
    />
  </label>
  <div class="row columns" aria-hidden="true">
    <span class="what"><small>{t("calc-achievement")}</small></span>
    <small>{t("calc-tile-and-points")}</small>
  </div>
  {#each achievementsOf(set) as name (name)}
    {const { per, printed } = $derived(set.achievements[name])}
    {const scored = $derived(tally?.achievements[name])}
    {const counted = $derived(cap(t(`box-counted-${name}`)))}
    <div class="row" data-achievement={name}>
      <Icon {name} colour={sheet.colour(seat)} size="1.7rem" />
      <span class="what">
        {counted}
        {#if scored?.counted}
          <small data-sum>
            {#if per > 1}{number(scored.counted)} {t("calc-per", { per, units: scored.units })},{/if}
            {scored.units} × {scored.multiplier} = {scored.points}
          </small>
        {/if}
      </span>
      {#if name === "yen"}
        <NumberInput
          name="yen:{seat}"
          wide
          placeholder="?"
          aria-label="{sheet.name(seat)}: {counted}"
          aria-invalid={isUnreadable(player.counts.yen)}
          value={player.counts.yen ?? ""}
          ontype={(value) => (player.counts.yen = value)}
        />
      {:else}
        <Stepper
          {name}
          label="{sheet.name(seat)}: {counted}"
          value={Number(player.counts[name] ?? scored?.counted ?? 0)}
          most={bounds.counts[name]}
          onchange={(count) => (player.counts[name] = count)}
        />
      {/if}
      <select
        class={{ covered: player.rewards[name] }}
        aria-label={t("calc-reward", { name: sheet.name(seat), achievement: label("achievement", name) })}
        value={player.rewards[name] ?? 0}
        onchange={(event) => cover(name, Number(event.currentTarget.value))}
      >
        <option value={0}>×{printed}</option>
        {#each bounds.multipliers as times (times)}<option value={times}>×{times}</option>{/each}
      </select>
      <b data-points>{scored && number(scored.points)}</b>
    </div>
  {/each}
  <label class="row">
    <input type="checkbox" name="checked:{seat}" bind:checked={player.checked} />
    <span class="what">{t("calc-checked")}</span>
  </label>
  {#if sheet.missing[seat - 1]?.length}
    <p class="missing" data-missing>
      {t("calc-missing", { facts: list(sheet.missing[seat - 1].map((fact) => t(`calc-missing-${fact}`))) })}
    </p>
  {/if}
  <p class="row">
    <span class="what">
      {t("calc-total")}{#if tally}<small data-sum>
          {t("calc-sum", {
            track: tally.total - tally.achievement_points,
            achievements: tally.achievement_points,
          })}
        </small>{/if}
    </span><b>{tally && number(tally.total)}</b>
  </p>
</section>

<style>
  section {
    padding: 0.6rem 0.6rem 0.2rem;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin-bottom: 0.4rem;
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
  h2 span {
    flex: 1;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 2.95rem;
    border-top: 1px solid var(--line);
  }
  .row :global(input[type="text"].wide) {
    flex: none;
    width: 5.5rem;
  }
  [type="checkbox"] {
    width: 1.3rem;
    height: 1.3rem;
  }
  .missing {
    padding: 0.3rem 0.5rem;
    background: var(--caution);
    font-size: 0.82rem;
  }
  .columns {
    min-height: 1.5rem;
  }
  .what {
    flex: 1;
    min-width: 0;
    font-size: 0.82rem;
    font-weight: 600;
    line-height: 1.15;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.7rem;
    font-weight: 450;
  }
  select {
    flex: none;
    width: 3.4rem;
    padding: 0 0 0 0.3rem;
  }
  .covered {
    border-color: #8d6512;
    background: #efc75a;
    color: #3a2705;
    font-weight: 800;
  }
  b {
    min-width: 1.6rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  p b,
  p .what {
    font-size: 1.1rem;
  }
</style>

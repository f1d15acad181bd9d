<!-- Where each marker stands on the points track, before and after this scoring. -->
<script lang="ts">
  import Crest from "../../art/Crest.svelte";
  import { label, number, signed, t } from "../../text/text.svelte";
  import NumberInput from "../NumberInput.svelte";
  import { getSheet, isUnreadable } from "./sheet.svelte";

  const sheet = getSheet();
</script>

<section class="board">
  <h2>{t("calc-track")}</h2>
  <table class="figures">
    <thead>
      <tr>
        <td></td>
        <th>{t("calc-before")}</th>
        <th>{label("source", "regions")}</th>
        <th>{label("source", "ships")}</th>
        <th>{t("calc-after")}</th>
      </tr>
    </thead>
    <tbody>
      {#each sheet.players as player, index (index)}
        {const tally = $derived(sheet.result?.tallies[index])}
        <tr>
          <th scope="row"><Crest colour={sheet.colour(index + 1)} /> {sheet.name(index + 1)}</th>
          <td>
            <NumberInput
              name="points:{index + 1}"
              placeholder={String(sheet.carried(player) ?? 0)}
              aria-label="{sheet.name(index + 1)}: {t('calc-before')}"
              aria-invalid={isUnreadable(player.points[sheet.stage])}
              value={player.points[sheet.stage] ?? ""}
              ontype={(value) => (player.points[sheet.stage] = value)}
            />
          </td>
          <td>{tally && signed(tally.regions)}</td>
          <td>{tally && signed(tally.ships)}</td>
          <td><b>{tally && number(tally.after)}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p>
    {t(
      sheet.players.some((player) => sheet.carried(player) !== undefined)
        ? "calc-carried"
        : "calc-before-about",
    )}
  </p>
</section>

<style>
  section {
    grid-column: 1 / -1;
    padding: 0.7rem;
  }
  h2 {
    font-size: 1.15rem;
  }
  p,
  thead {
    color: var(--soft);
    font-size: 0.78rem;
  }
  tbody th {
    width: 34%;
    max-width: 0;
    font-size: min(1em, 3.3vw);
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>

<!-- A game that follows a real table: the usual choices first, then its set-up by hand. -->
<script lang="ts">
  import { api, ask, report } from "../api/client";
  import type { ComponentSet, NewGame as Asked } from "../api/types";
  import NewGame from "./NewGame.svelte";
  import { forgetForm } from "../ui/forms.svelte";
  import Page from "../ui/Page.svelte";
  import { startGame, type SeatChoice } from "../play/starting";
  import { t, useNames } from "../text/text.svelte";
  import type { Bounds } from "../box/types";
  import Layout from "../box/real/Layout.svelte";

  interface Choices {
    seats: SeatChoice[];
    rest: Omit<Asked, "seats">;
    set: ComponentSet;
    bounds: Bounds;
  }
  let choices = $state.raw<Choices | null>(null);

  useNames(() => choices?.set);

  async function next(seats: SeatChoice[], rest: Choices["rest"], set: ComponentSet) {
    choices = { seats, rest, set, bounds: await ask(api.GET("/api/calculator")) };
    // A step of its own, so that Back leads to the first.
    history.pushState(null, "");
    scrollTo(0, 0);
  }

  async function start(seats: SeatChoice[], rest: Choices["rest"]) {
    await startGame(seats, rest);
    forgetForm("real-table");
  }
</script>

<svelte:window onpopstate={() => (choices = null)} />

<div hidden={!!choices}><NewGame real={next} /></div>
{#if choices}
  {const { seats, rest, set, bounds } = $derived(choices)}
  <Page title={t("box-way-real")}>
    <Layout
      {set}
      multipliers={bounds.multipliers}
      removals={bounds.removals[seats.length]}
      onback={() => history.back()}
      onstart={(setup) => start(seats, { ...rest, setup, manual_draws: true }).then(() => true, report)}
    />
  </Page>
{/if}

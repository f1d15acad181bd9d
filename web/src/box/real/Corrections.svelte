<!-- Everything that was entered for a real table, each with a way to correct it. -->
<script lang="ts">
  import { api, ask, report } from "../../api/client";
  import type { ComponentSet, Good, Schemas } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import type { Session } from "../../play/session.svelte";
  import { adjustmentText } from "../../table/log/adjustments";
  import { turnText } from "../../table/log/sentences";
  import { t } from "../../text/text.svelte";
  import { localSeats } from "../../text/names";
  import Dialog from "../../ui/Dialog.svelte";
  import Confirm from "../Confirm.svelte";
  import AdjustDialog from "./AdjustDialog.svelte";
  import Layout from "./Layout.svelte";

  interface Props {
    session: Session;
    set: ComponentSet;
    busy: boolean;
    /** True once it is stored. */
    send: (request: () => Promise<unknown>) => Promise<boolean>;
    part: "entries" | "adjust" | "setup" | null;
  }
  let { session, set, busy, send, part = $bindable() }: Props = $props();
  const game = $derived(session.connection.view!);
  const { version } = $derived(game);
  const params = $derived({ path: { id: game.id } });
  const name = (seat: number) => localSeats(game.seats)[seat - 1].name;
  const turns = $derived([...session.view!.log.keys(), session.view!.log.length].toReversed());
  let toDelete = $state.raw<(typeof game.adjustments)[number]>();
  const close = () => (part = null);
  const sendAndClose = async (request: () => Promise<unknown>) => (await send(request)) && !close();

  const correct = (turn: number, entry: "turn" | "draw") =>
    sendAndClose(() =>
      ask(api.POST("/api/games/{id}/correction", { params, body: { version, turn, entry } })),
    );
  const remove = (index: number) =>
    send(() => ask(api.POST("/api/games/{id}/adjustments/remove", { params, body: { version, index } })));
  const adjust = (seat: number, amounts: Schemas["AdjustedAmount"][]) =>
    sendAndClose(() =>
      ask(api.POST("/api/games/{id}/adjustments", { params, body: { version, seat, amounts } })),
    );
  const lay = (setup: Schemas["RealSetup"]) =>
    sendAndClose(() =>
      ask(api.POST("/api/games/{id}/correction/setup", { params, body: { version, setup } })),
    );

  const loadSetup = () =>
    Promise.all([ask(api.GET("/api/calculator")), ask(api.GET("/api/games/{id}/setup", { params }))]).catch(
      report,
    );
  const drew = (turn: number) =>
    turn
      ? session.view!.log[turn - 1].events.some(({ kind }) => kind === "drawn")
      : game.turns > 0 || !game.scene.position.draws_due;
</script>

{#if part === "entries"}
  <Dialog name="corrections" title={t("real-corrections")} width="36rem" onclose={close}>
    <p>{t("real-corrections-about")}</p>
    <ol>
      {#each turns as turn (turn)}
        {#each game.adjustments.toReversed().filter((each) => each.turns === turn) as each (each)}
          <li>
            <button data-do="remove-adjustment" disabled={busy} onclick={() => (toDelete = each)}>
              <i></i><span>{adjustmentText(each, name(each.seat))}</span><Icon name="trash" />
            </button>
          </li>
        {/each}
        {#if drew(turn)}
          <li>
            <button data-draw={turn} disabled={busy} onclick={() => correct(turn, "draw")}>
              <i><Icon name="bag" /></i><span>{t(turn ? "real-a-draw" : "real-first-draw")}</span><Icon
                name="pencil"
              />
            </button>
          </li>
        {/if}
        {#if turn}
          <li>
            <button data-turn={turn} disabled={busy} onclick={() => correct(turn, "turn")}>
              <i>{turn}</i><span>{turnText(session.view!.log[turn - 1], { set, name })}</span><Icon
                name="pencil"
              />
            </button>
          </li>
        {/if}
      {/each}
    </ol>
    {#snippet actions()}
      <button class="button" data-do="correct-setup" onclick={() => (part = "setup")}>
        {t("real-cities")}
      </button>
      <button class="button" data-do="open-adjust" onclick={() => (part = "adjust")}>
        {t("real-adjust")}
      </button>
    {/snippet}
  </Dialog>
  {#if toDelete}
    <Confirm
      topic="real-remove-adjustment"
      name={adjustmentText(toDelete, name(toDelete.seat))}
      yes={t("home-delete")}
      onyes={() => remove(game.adjustments.indexOf(toDelete!))}
      onclose={() => (toDelete = undefined)}
    />
  {/if}
{:else if part === "adjust"}
  <AdjustDialog {game} {busy} onadjust={adjust} onclose={close} />
{:else if part === "setup"}
  {#await loadSetup() then loaded}
    {#if loaded}
      {const [bounds, { cities, rewards_removed }] = $derived(loaded)}
      <Dialog name="setup" title={t("real-corrections")} width="62rem" onclose={close}>
        <Layout
          {set}
          multipliers={bounds.multipliers}
          removals={bounds.removals[game.seats.length]}
          laid={{ cities: cities as Record<string, Good[]>, removed: rewards_removed }}
          onback={() => (part = "entries")}
          onstart={lay}
        />
      </Dialog>
    {/if}
  {/await}
{/if}

<style>
  li button {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    min-height: 2.75rem;
    border-top: 1px solid var(--line);
    text-align: start;
  }
  i {
    flex: none;
    width: 1.6rem;
    color: var(--soft);
    font-style: normal;
  }
  span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>

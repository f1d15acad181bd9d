<!-- Around a table with a real bag: asks for each draw as it falls due, and lets any entry be corrected. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { api, ask, report } from "../../api/client";
  import type { Colour, Schemas } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import type { Session } from "../../play/session.svelte";
  import { setAdditions } from "../../table/additions";
  import { t } from "../../text/text.svelte";
  import BarButton from "../../ui/BarButton.svelte";
  import { keptForm } from "../../ui/forms.svelte";
  import { pressOnce } from "../../ui/presses.svelte";
  import type { DrawPlan } from "../types";
  import Corrections from "./Corrections.svelte";
  import DrawDialog from "./DrawDialog.svelte";
  import Mending from "./Mending.svelte";

  let { session, children }: { session: Session; children: Snippet<[Snippet]> } = $props();
  const game = $derived(session.connection.view!);
  const version = $derived(game.version);
  const params = $derived({ path: { id: game.id } });
  // A rival's turn and a scoring are shown first.
  const due = $derived(
    session.view?.scene.position.phase === "draw" && !session.view.scoring && !session.view.playing,
  );

  let plan = $state.raw<DrawPlan | null>(null);
  /** What has been entered so far, and for which version. */
  const entry = keptForm(`draw.${untrack(() => game.id)}`, { version: 0, workers: [] as (Colour | null)[] });
  let dismissed = $state(0);
  let busy = $state(false);
  const current = $derived(plan?.version === version ? plan : null);

  async function load() {
    const answer = await ask(api.GET("/api/games/{id}/draws", { params }));
    if (answer.version !== version) return;
    plan = answer;
    if (entry.version < version) Object.assign(entry, { version, workers: [] });
  }
  $effect(() => {
    void version;
    queueMicrotask(() => load().catch(report));
  });

  let part = $state<"entries" | "adjust" | "setup" | null>(null);

  async function send(request: () => Promise<unknown>): Promise<boolean> {
    pressOnce();
    busy = true;
    const stored = await request().then(() => true, report);
    if (stored) await session.connection.refresh().catch(report);
    busy = false;
    return !!stored;
  }

  const mend = (choice: Schemas["Mend"]["choice"]) =>
    send(() => ask(api.POST("/api/games/{id}/correction/mend", { params, body: { version, choice } })));

  const enter = (workers: Colour[]) =>
    send(() => ask(api.POST("/api/games/{id}/draws", { params, body: { version, workers } })));

  const reopen = () =>
    send(async () => {
      Object.assign(
        entry,
        await ask(api.POST("/api/games/{id}/draws/reopen", { params, body: { version } })),
      );
    });

  function show() {
    dismissed = 0;
    if (!current) void load().catch(report);
  }

  setAdditions({
    seat: nothing,
    tab: nothing,
    banners: nothing,
    tools,
    waiting,
    get prompt() {
      return due ? t("real-draw-due") : undefined;
    },
  });
</script>

{#snippet nothing()}{/snippet}
{#snippet tools()}
  {#if current?.correctable}
    <BarButton icon="bag" label={t("real-correct")} data-do="correct-draw" disabled={busy} onclick={reopen} />
  {/if}
  <BarButton
    icon="pencil"
    label={t("real-corrections")}
    data-do="corrections"
    onclick={() => (part = "entries")}
  />
{/snippet}
{#snippet waiting()}
  {#if due}
    <button class="button primary" data-do="enter-draw" onclick={show}>
      <Icon name="bag" />{t("real-enter")}
    </button>
  {/if}
{/snippet}

{#snippet mending()}
  {#if game.correction}
    <Mending correction={game.correction} {busy} onmend={mend} onadjust={() => (part = "adjust")} />
  {/if}
{/snippet}

{@render children(mending)}
<Corrections {session} set={session.view!.components} {busy} {send} bind:part />
{#if due && current?.places.length && dismissed !== version && !part}
  <DrawDialog
    places={current.places}
    position={game.scene.position}
    {busy}
    bind:workers={entry.workers}
    onenter={enter}
    onclose={() => (dismissed = version)}
  />
{/if}

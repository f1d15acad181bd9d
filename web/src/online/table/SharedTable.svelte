<!-- The table, with what playing apart adds to it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { narrow } from "../../ui/settings.svelte";
  import { setAdditions } from "../../table/additions";
  import type { Controller, TableView } from "../../table/model";
  import { t } from "../../text/text.svelte";
  import BarButton from "../../ui/BarButton.svelte";
  import Bubble from "../chat/Bubble.svelte";
  import { setUnread, Unread } from "../chat/unread.svelte";
  import { inbox, watchInbox } from "../home/inbox.svelte";
  import { getRoom, isPerson } from "../room.svelte";
  import Banners from "./Banners.svelte";
  import ChatButton from "./ChatButton.svelte";
  import DockedChat from "./DockedChat.svelte";
  import { Plan } from "./plan.svelte";
  import SeatMarks from "./SeatMarks.svelte";
  import Sheet, { type Part } from "./Sheet.svelte";
  import WaitingButtons from "./WaitingButtons.svelte";

  let { table }: { table: Snippet<[TableView, Controller]> } = $props();
  const room = getRoom();
  const { session } = room;
  const plan = new Plan(room);
  const unread = new Unread(room);
  setUnread(unread);
  watchInbox(60_000);

  let sheet = $state<Part | null>(null);
  let docked = $state(false);
  const { game, mover } = $derived(room);
  const chatting = $derived(narrow.current ? sheet === "chat" : docked);

  // So that the icon's badge does not go on counting a turn that is made.
  const toMove = $derived(game.you.to_move);
  $effect(() => {
    if (toMove) return () => void inbox.refresh().catch(() => {});
  });

  const trying = $derived(plan.view);
  const view = $derived({
    ...(trying ?? session.view!),
    canUndo: game.you.take_back !== "no" && !game.proposal,
  });
  const controller = $derived.by((): Controller => {
    const { step, back, cancel, confirm } = trying ? plan : session;
    return {
      ...session,
      ...{ step, back, cancel, confirm },
      prepare: trying ? undefined : session.prepare,
      undo: room.playing ? session.undo : undefined,
      rematch: room.may("rematch") ? session.rematch : undefined,
    };
  });

  const prompt = $derived.by(() => {
    if (game.status === "abandoned") return t("online-abandoned");
    if (game.paused) return t("online-paused");
    if (!mover || !isPerson(mover) || mover === room.mine || room.isHere(mover)) return undefined;
    return t(mover.open ? "online-waiting-link" : "online-waiting-away", { name: mover.name });
  });

  setAdditions({
    seat,
    tools,
    tab,
    banners,
    waiting,
    get aside() {
      return docked && !narrow.current ? aside : undefined;
    },
    get prompt() {
      return prompt;
    },
  });
</script>

<svelte:head>
  <title>{room.call ? `● ${t(room.call)} · ` : ""}{room.title} · {t("app-name")}</title>
</svelte:head>

{#snippet seat(number: number)}<SeatMarks seat={game.seats[number - 1]} />{/snippet}
{#snippet tools()}
  {#if !narrow.current}
    <ChatButton unread={unread.count} aria-pressed={docked} onclick={() => (docked = !docked)} />
    <BarButton icon="people" label={t("online-people")} data-do="people" onclick={() => (sheet = "people")} />
  {/if}
{/snippet}
{#snippet tab()}<ChatButton unread={unread.count} onclick={() => (sheet = "chat")} />{/snippet}
{#snippet banners()}
  <Banners>
    {#if !chatting}<Bubble />{/if}
  </Banners>
{/snippet}
{#snippet waiting()}<WaitingButtons {plan} />{/snippet}
{#snippet aside()}<DockedChat onclose={() => (docked = false)} />{/snippet}

{@render table(view, controller)}
{#if sheet}<Sheet bind:part={sheet} />{/if}

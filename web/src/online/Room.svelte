<!-- An online game's page: its lobby, and then its table. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { keptForm } from "../ui/forms.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import type { Session } from "../play/session.svelte";
  import type { Controller, TableView } from "../table/model";
  import { say, t } from "../text/text.svelte";
  import { callForAttention } from "./alerts/attention.svelte";
  import HandoutDialog from "./links/HandoutDialog.svelte";
  import { loadNetwork } from "./links/network.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import { usualName } from "./name";
  import QuestionDialog from "./QuestionDialog.svelte";
  import { Room, setRoom } from "./room.svelte";
  import SharedTable from "./table/SharedTable.svelte";
  import type { Talk } from "./talk.svelte";
  import "../ui/panels.css";

  interface Props {
    session: Session;
    talk: Talk;
    /** Draws the game itself. */
    table: Snippet<[TableView, Controller]>;
  }
  let { session, talk, table }: Props = $props();
  const room = untrack(() => {
    const typed = { name: usualName(), message: "", shuffle: true };
    return new Room(session, talk, keptForm(`table.${session.connection.id}`, typed));
  });
  setRoom(room);
  callForAttention(room);
  $effect(() => room.noteView());
  // A restart of the server closes the home network.
  $effect(() => {
    if (!session.connection.lost) void loadNetwork();
  });

  const refused = $derived(session.connection.refused);
</script>

{#if refused}
  {const why = $derived(room.game.status === "lobby" ? "online-closed" : room.mine && "online-shut-out")}
  <NotFound reason={why ? t(why) : say(refused.said)} />
{:else}
  {#if room.game.status === "lobby"}
    <Lobby />
  {:else if session.view}
    <SharedTable {table} />
  {/if}
  {#if room.question}<QuestionDialog question={room.question} />{/if}
  {#if room.handout}<HandoutDialog handout={room.handout} />{/if}
{/if}

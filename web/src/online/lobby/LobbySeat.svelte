<script lang="ts">
  import { server } from "../../api/status.svelte";
  import { COMPANY_COLOURS, type SeatView } from "../../api/types";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { levelName } from "../../play/starting";
  import { t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { keepName } from "../name";
  import NameInput from "../NameInput.svelte";
  import { getRoom } from "../room.svelte";
  import SeatLine from "../SeatLine.svelte";

  let { seat }: { seat: SeatView } = $props();
  const room = getRoom();
  const { host } = $derived(room.game.you);
  let editing = $state<Pick<SeatView, "name" | "colour"> | null>(null);
  const inUse = $derived(!!editing && editing.name !== seat.name && room.isAnothersName(editing.name));
  const isTaken = (colour: string) =>
    room.game.seats.some((other) => other.seat !== seat.seat && !other.open && other.colour === colour);

  async function seatBot(select: HTMLSelectElement) {
    const bot = select.value;
    await room.changeSeat(seat, bot ? { bot, name: t(`company-${seat.colour}`) } : { bot: null });
    select.value = seat.bot ?? "";
  }

  async function save(event: SubmitEvent) {
    event.preventDefault();
    keepName(editing!.name);
    if (await room.changeSeat(seat, { ...editing })) editing = null;
  }
</script>

<SeatLine {seat}>
  {#if seat === room.mine}
    <button
      class="button"
      data-do="edit-seat"
      onclick={() => (editing = { name: seat.name, colour: seat.colour })}
    >
      <Icon name="pencil" />{t("online-edit")}
    </button>
  {:else if host && (seat.open || seat.bot)}
    <select
      aria-label={t("new-player", { seat: seat.seat })}
      value={seat.bot ?? ""}
      onchange={(event) => seatBot(event.currentTarget)}
    >
      <option value="">{t(seat.bot ? "online-reopen" : "online-add-bot")}</option>
      {#each new Set([...(server.status?.bots ?? []), ...(seat.bot ? [seat.bot] : [])]) as bot (bot)}
        <option value={bot}>{t("new-bot", { level: levelName(bot) })}</option>
      {/each}
    </select>
  {:else if host}
    <button class="button" data-do="remove" onclick={() => room.remove(seat)}>{t("online-remove")}</button>
  {/if}
</SeatLine>

{#if editing && seat === room.mine}
  <Dialog name="seat" title={t("online-your-seat")} onclose={() => (editing = null)}>
    <form class="stack" onsubmit={save}>
      <label class="field">
        {t("online-your-name")}
        <NameInput bind:value={editing.name} />
      </label>
      {#if inUse}<p class="fine-print" role="status" data-name-in-use>{t("online-name-in-use")}</p>{/if}
      <div role="radiogroup" aria-label={t("online-colour")}>
        {#each COMPANY_COLOURS.filter((colour) => !isTaken(colour)) as colour (colour)}
          <label class="tick">
            <input type="radio" name="colour" value={colour} bind:group={editing.colour} />
            <Crest {colour} size="1.6rem" />{t(`company-${colour}`)}
          </label>
        {/each}
      </div>
      <button class="button primary" data-do="save-seat" disabled={inUse}>{t("home-save")}</button>
    </form>
  </Dialog>
{/if}

<script lang="ts">
  import type { ServerStatus } from "../api/types";
  import Crest from "../art/Crest.svelte";
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";
  import { levelName, type SeatChoice } from "../play/starting";

  interface Props {
    choice: SeatChoice;
    seat: number;
    status: ServerStatus;
    oncolour: () => void;
    onearlier: () => void;
  }
  let { choice = $bindable(), seat, status, oncolour, onearlier }: Props = $props();
  const company = $derived(t(`company-${choice.colour}`));
</script>

<li data-seat={seat}>
  <b>{seat}</b>
  <button
    type="button"
    data-do="colour"
    aria-label={t("new-colour", { seat, colour: company })}
    title={t("new-colour", { seat, colour: company })}
    onclick={oncolour}
  >
    <Crest colour={choice.colour} size="2.5rem" />
  </button>
  <input
    type="text"
    aria-label={t("new-name", { seat })}
    placeholder={company}
    maxlength={status.name_length}
    bind:value={choice.name}
  />
  <select aria-label={t("new-player", { seat })} bind:value={choice.bot}>
    <option value="">{t("new-person")}</option>
    {#each status.bots as bot (bot)}<option value={bot}>
        {t("new-bot", { level: levelName(bot) })}
      </option>{/each}
  </select>
  <button
    type="button"
    class="earlier"
    data-do="earlier"
    aria-label={t("new-earlier", { seat })}
    title={t("new-earlier", { seat })}
    disabled={seat === 1}
    onclick={onearlier}
  >
    <Icon name="up" />
  </button>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1.3fr) minmax(7.5rem, 1fr) auto;
    align-items: center;
    gap: 0.45rem;
  }
  b {
    width: 0.7rem;
    color: var(--soft);
  }
  button {
    border-radius: 50%;
  }
  input::placeholder {
    color: var(--soft);
  }
  .earlier {
    padding: 0.5rem 0.3rem;
  }
  .earlier:disabled {
    visibility: hidden;
  }
  @media (max-width: 899px) {
    li {
      grid-template-columns: auto auto minmax(0, 1fr) 7.4rem auto;
      gap: 0.25rem;
    }
    input,
    select {
      padding: 0 0.35em;
    }
  }
</style>

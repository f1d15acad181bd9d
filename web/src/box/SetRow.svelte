<script lang="ts">
  import { api, ask, report } from "../api/client";
  import { IS_SITE } from "../api/host";
  import ShareButton from "../share/ShareButton.svelte";
  import Icon from "../art/Icon.svelte";
  import { recall, remember } from "../ui/stored";
  import { date, t } from "../text/text.svelte";
  import Confirm from "./Confirm.svelte";
  import OriginMark from "./OriginMark.svelte";
  import PhoneLink from "./PhoneLink.svelte";
  import {
    draftKey,
    fileAddress,
    inSet,
    isShipped,
    preferSet,
    setName,
    STANDARD,
    tomlOf,
  } from "../play/sets.svelte";
  import type { Origin, SetSummary } from "./types";

  let { set, onchange }: { set: SetSummary; onchange: () => void } = $props();
  const ORIGINS: Origin[] = ["stand-in", "likely", "box"];
  const name = $derived(setName(set.name));
  let dialog = $state<"delete" | "phone" | null>(null);

  async function remove() {
    await ask(api.DELETE("/api/components/{set_id}", inSet(set.id)));
    if (recall("set") === set.id) preferSet(STANDARD);
    remember(draftKey(set.id), null);
    onchange();
  }
</script>

<li data-set={set.name}>
  <div>
    <a href="/box/sets/{set.id}">{name}</a>
    <p>
      {#each ORIGINS as origin (origin)}
        {const count = $derived(Object.values(set.sources).filter((source) => source === origin).length)}
        {#if count}<span><OriginMark {origin} brief /> {t(`box-count-${origin}`, { count })}</span>{/if}
      {/each}
      {#if set.updated}<span>{date(set.updated)}</span>{/if}
    </p>
  </div>
  <div class="buttons">
    <a class="button" data-do="play" href="/new?set={set.id}">{t("box-play")}</a>
    {#if !IS_SITE}<button class="button" data-do="phone" onclick={() => (dialog = "phone")}>
        {t("box-phone")}
      </button>{/if}
    {#if !isShipped(set.id)}<ShareButton kind="set" load={() => tomlOf(set)} />{/if}
    <a
      class="button"
      data-do="export"
      href={fileAddress(set.id)}
      download
      aria-label={t("box-export")}
      title={t("box-export")}
    >
      <Icon name="download" />
    </a>
    {#if !isShipped(set.id)}
      <button
        class="button"
        data-do="delete"
        aria-label={t("home-delete")}
        title={t("home-delete")}
        onclick={() => (dialog = "delete")}
      >
        <Icon name="trash" />
      </button>
    {/if}
  </div>
</li>

{#if dialog === "phone"}
  <PhoneLink id={set.id} onclose={() => (dialog = null)} />
{:else if dialog === "delete"}
  <Confirm
    topic="box-delete"
    {name}
    yes={t("home-delete")}
    onyes={() => remove().catch(report)}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem 1rem;
    padding: 0.7rem 0.9rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  a:not(.button) {
    font-size: 1.05rem;
    font-weight: 700;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2rem 0.8rem;
    margin-top: 0.3rem;
    color: var(--soft);
    font-size: 0.8rem;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    font-size: 0.88rem;
  }
  .buttons .button {
    min-height: 2.6rem;
    padding: 0 0.8em;
  }
</style>

<!-- The page that opens a table for friends. -->
<script lang="ts">
  import { api, ask, newKey } from "../api/client";
  import { defaultOptions } from "../api/options";
  import { server } from "../api/status.svelte";
  import Icon from "../art/Icon.svelte";
  import SetChoice from "../play/SetChoice.svelte";
  import { SetPicker } from "../play/sets.svelte";
  import { enterMovesOn, forgetForm, keptForm } from "../ui/forms.svelte";
  import { command } from "../ui/presses.svelte";
  import Page from "../ui/Page.svelte";
  import Warming from "../ui/Warming.svelte";
  import { go } from "../ui/router.svelte";
  import { t } from "../text/text.svelte";
  import RuleOptions from "../ui/RuleOptions.svelte";
  import HouseRules from "./HouseRules.svelte";
  import PasteLink from "./links/PasteLink.svelte";
  import { keepName, usualName } from "./name";
  import NameInput from "./NameInput.svelte";
  import type { OnlineSettings } from "./types";
  import "../ui/panels.css";

  const key = newKey();
  const picker = new SetPicker();
  const form = keptForm("online", {
    name: usualName(),
    title: "",
    online: { clock: null, hints: false, spectators: true } as OnlineSettings,
    options: defaultOptions(),
  });

  const open = command(async () => {
    const { name, ...table } = $state.snapshot(form);
    keepName(name);
    const seats = [{ name }, { open: true }, { open: true }, { open: true }];
    const body = { ...table, key, seats, components: await picker.toml() };
    const { id } = await ask(api.POST("/api/games", { body }));
    forgetForm("online");
    go(`/games/${id}`, { replace: true });
  });
</script>

<Page title={t("online-play")}>
  <Warming />
  <div class="stack narrow">
    <form class="board stack" {@attach enterMovesOn} onsubmit={(event) => (event.preventDefault(), open())}>
      <h2><Icon name="worker-red" size="2rem" />{t("online-play")}</h2>
      <p class="fine-print">{t("online-open-about")}</p>
      <label class="field">
        {t("online-your-name")}
        <NameInput bind:value={form.name} />
      </label>
      <label class="field">
        {t("online-title")}
        <input type="text" name="title" maxlength={server.status?.title_length} bind:value={form.title} />
      </label>
      <HouseRules rules={form.online} onchange={(chosen) => (form.online = chosen)} />
      {#if picker.choices.length > 1}<SetChoice {picker} />{/if}
      <details>
        <summary>{t("online-variants")}</summary>
        <div class="stack">
          <RuleOptions bind:options={form.options} />
        </div>
      </details>
      <button class="button primary" data-do="open-table" disabled={open.busy}>
        {t(open.busy ? "page-loading" : "online-open")}
      </button>
    </form>
    <PasteLink />
  </div>
</Page>

<style>
  .narrow {
    width: min(32rem, 100%);
    margin: auto;
  }
  summary {
    padding: 0.4rem 0;
    color: var(--link);
    cursor: pointer;
  }
  /* With a clock the form is longer than the screen. */
  .primary {
    position: sticky;
    bottom: 0.4rem;
    font-size: 1.15rem;
  }
</style>

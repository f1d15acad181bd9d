<!-- Naming, saving, exporting, sharing and presenting what is on the analysis board. -->
<script lang="ts">
  import { server } from "../api/status.svelte";
  import { saveFile } from "../api/files";
  import Icon from "../art/Icon.svelte";
  import ShareButton from "../share/ShareButton.svelte";
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { command } from "../ui/presses.svelte";
  import { go } from "../ui/router.svelte";
  import type { Board } from "./board.svelte";
  import { fileOf } from "../review/to-board";
  import type { Saving } from "./saving.svelte";

  let { board, saving, onclose }: { board: Board; saving: Saving; onclose: () => void } = $props();
  const save = command(() => saving.save(board.tree));
  const download = command(async () =>
    saveFile(
      `${board.tree.title || "study"}.nippon`,
      new Blob([await fileOf(board.tree)], { type: "application/octet-stream" }),
    ),
  );
  const teach = command(async () => {
    if (saving.saved !== board.tree) await saving.save(board.tree);
    go(`/studies/${saving.key}/teach`);
  });
</script>

<Dialog name="study" title={t("analysis-study")} {onclose}>
  <label>
    <b>{t("analysis-title")}</b>
    <input
      type="text"
      name="title"
      maxlength={server.status?.title_length}
      value={board.tree.title}
      oninput={(event) => (board.tree = { ...board.tree, title: event.currentTarget.value })}
    />
  </label>
  <p role="status" data-saved={saving.saved === board.tree}>
    {t(saving.saved === board.tree ? "analysis-saved" : "analysis-unsaved")}
  </p>
  <p>{t("analysis-study-about")}</p>
  {#snippet actions()}
    <button class="button" data-do="export-study" onclick={download}>
      <Icon name="download" />{t("home-export")}
    </button>
    <ShareButton kind="study" load={() => fileOf(board.tree)} />
    <ShareButton kind="position" load={async () => [board.path.opening, ...board.path.lines].join("\n")} />
    <button class="button" data-do="teach" onclick={teach}>
      <Icon name="people" />{t("analysis-teach")}
    </button>
    <button class="button primary" data-do="save-study" disabled={save.busy} onclick={save}>
      {t(saving.conflicted ? "analysis-save-copy" : "home-save")}
    </button>
  {/snippet}
</Dialog>

<style>
  label {
    display: grid;
    gap: 0.3rem;
  }
</style>

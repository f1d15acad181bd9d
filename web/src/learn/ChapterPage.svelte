<script lang="ts">
  import { api, ask, Refused } from "../api/client";
  import { STANDARD } from "../play/sets.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import Loading from "../ui/Loading.svelte";
  import { say, t } from "../text/text.svelte";
  import LessonTable from "./LessonTable.svelte";

  let { mode, chapter }: { mode: "learn" | "teach"; chapter: string } = $props();
  const loading = $derived(
    Promise.all([
      ask(api.GET("/api/tutorial/{chapter}", { params: { path: { chapter }, query: { set: STANDARD } } })),
      ask(api.GET("/api/tutorial")),
    ]),
  );
</script>

{#await loading}
  <Loading />
{:then [lesson, { chapters }]}
  <LessonTable chapter={lesson} {chapters} teaching={mode === "teach"} />
{:catch error}
  <NotFound reason={error instanceof Refused ? say(error.said) : t("page-not-loaded")} />
{/await}

<!-- Opens the reference at a rule, without leaving the page. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import { rulebook } from "./rulebook.svelte";

  let { rule, text }: { rule: string; text?: string } = $props();

  function onclick(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    rulebook.at = rule;
  }
</script>

<!-- A press elsewhere, or a change of focus, would close the tip that holds the link. -->
<a
  href="/rules#{rule}"
  data-rule-link={rule}
  {onclick}
  onpointerdown={(event) => event.stopPropagation()}
  onmousedown={(event) => event.preventDefault()}
>
  {text ?? t("learn-read-rule", { rule })}
</a>

<style>
  a {
    padding: 0.5em 0;
    font-weight: 650;
    white-space: nowrap;
    pointer-events: auto;
  }
</style>

<!-- Each rule option as a question, in plain words. -->
<script lang="ts">
  import { OPTIONS, type Options } from "../api/options";
  import { t } from "../text/text.svelte";
  import Choice from "./Choice.svelte";

  let { options = $bindable() }: { options: Options } = $props();
</script>

{#each OPTIONS as { name, key, values, words, wordIn } (name)}
  <Choice
    name={key}
    legend={t(`new-${key}`)}
    options={words}
    value={wordIn(options)}
    label={(word) => t(`new-${key}-${word}`)}
    onchange={(word) => (options = { ...options, [name]: values[words.indexOf(word)] })}
  />
{/each}

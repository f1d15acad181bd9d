<script lang="ts">
  import type { Snippet } from "svelte";
  import { CHOICES, choose, settings, type Settings } from "./settings.svelte";
  import { t } from "../text/text.svelte";
  import Choice from "./Choice.svelte";
  import Credits from "./Credits.svelte";
  import Dialog from "./Dialog.svelte";

  let { onclose, actions }: { onclose: () => void; actions?: Snippet } = $props();
  const options = { ...CHOICES, speed: ["slow", "normal", "fast", "instant"] as const };
</script>

<Dialog name="settings" title={t("settings")} {onclose} {actions}>
  {#each Object.keys(options) as (keyof Settings)[] as name (name)}
    <Choice
      {name}
      legend={t(`settings-${name}`)}
      options={options[name]}
      value={settings[name]}
      label={(option) => t(`settings-${name}-${option}`)}
      onchange={(option) => choose(name, option)}
    />
  {/each}
  <Credits />
</Dialog>

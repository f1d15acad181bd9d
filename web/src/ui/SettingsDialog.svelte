<script lang="ts">
  import type { Snippet } from "svelte";
  import { CHOICES, choose, settings, type Settings } from "./settings.svelte";
  import { setSwitch, switches } from "./sound.svelte";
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
  <div>
    {#each Object.keys(switches) as (keyof typeof switches)[] as name (name)}
      {#if name !== "vibration" || "vibrate" in navigator}
        <label>
          <input
            type="checkbox"
            name="switch-{name}"
            checked={switches[name]}
            onchange={(event) => setSwitch(name, event.currentTarget.checked)}
          />
          {t(`settings-switch-${name}`)}
        </label>
      {/if}
    {/each}
  </div>
  <Credits />
</Dialog>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
  }
  input {
    width: 1.3rem;
    height: 1.3rem;
  }
</style>

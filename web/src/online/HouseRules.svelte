<!-- The host's choices for a table: its clock, hints and spectators. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import Choice from "../ui/Choice.svelte";
  import { DAY, HOUR, MINUTE, span } from "./clocks";
  import type { ClockSettings, OnlineSettings } from "./types";

  let { rules, onchange }: { rules: OnlineSettings; onchange: (rules: OnlineSettings) => void } = $props();
  const { clock } = $derived(rules);

  const USUAL: Record<"none" | "live" | "daily", ClockSettings | null> = {
    none: null,
    live: { kind: "live", seconds: 30 * MINUTE, increment: 30, on_timeout: "wait" },
    daily: { kind: "daily", seconds: DAY, increment: 0, on_timeout: "wait" },
  };
  const SPANS = {
    live: [15, 30, 45, 60].map((minutes) => minutes * MINUTE),
    daily: [12 * HOUR, DAY, 3 * DAY, 7 * DAY],
  };
  const setClock = (change: Partial<ClockSettings>) =>
    onchange({ ...rules, clock: { ...clock!, ...change } });
</script>

<Choice
  name="clock"
  legend={t("online-clock")}
  options={["none", "live", "daily"] as const}
  value={clock?.kind ?? "none"}
  label={(kind) => t(`online-clock-${kind}`)}
  onchange={(kind) => onchange({ ...rules, clock: USUAL[kind] })}
/>
{#if clock}
  <Choice
    name="seconds"
    legend={t(`online-time-${clock.kind}`)}
    options={SPANS[clock.kind]}
    value={clock.seconds}
    label={span}
    onchange={(seconds) => setClock({ seconds })}
  />
  {#if clock.kind === "live"}
    <Choice
      name="increment"
      legend={t("online-increment")}
      options={[0, 15, 30, 60]}
      value={clock.increment ?? 0}
      label={span}
      onchange={(increment) => setClock({ increment })}
    />
  {/if}
  <Choice
    name="on-timeout"
    legend={t("online-timeout")}
    options={["wait", "bot"] as const}
    value={clock.on_timeout ?? "wait"}
    label={(option) => t(`online-timeout-${option}`)}
    onchange={(on_timeout) => setClock({ on_timeout })}
  />
{/if}
<div>
  {#each ["spectators", "hints"] as const as name (name)}
    <label class="tick">
      <input
        type="checkbox"
        {name}
        checked={rules[name]}
        onchange={(event) => onchange({ ...rules, [name]: event.currentTarget.checked })}
      />
      {t(`online-allow-${name}`)}
    </label>
  {/each}
</div>

<!-- The two rule options, in plain words. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import Choice from "./Choice.svelte";

  interface Props {
    roundEnd: "last-row" | "empty-slot";
    finalReward: "yes" | "no";
  }
  let { roundEnd = $bindable(), finalReward = $bindable() }: Props = $props();
</script>

<Choice
  name="round-end"
  legend={t("new-round-end")}
  options={["last-row", "empty-slot"] as const}
  value={roundEnd}
  label={(option) => t(`new-round-end-${option}`)}
  onchange={(chosen) => (roundEnd = chosen)}
/>
<Choice
  name="final-reward"
  legend={t("new-final-reward")}
  options={["yes", "no"] as const}
  value={finalReward}
  label={(option) => t(`new-final-reward-${option}`)}
  onchange={(chosen) => (finalReward = chosen)}
/>

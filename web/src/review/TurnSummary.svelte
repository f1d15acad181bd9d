<!-- A turn in words, after the worker that it takes. -->
<script lang="ts">
  import type { Clause, ComponentSet } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import { rewardText } from "../table/log/sentences";
  import { cap, list, nameOf, t } from "../text/text.svelte";
  import { effectText } from "../text/amounts";

  let { clauses, set }: { clauses: Clause[]; set: ComponentSet } = $props();
  const worker = $derived(clauses.find((clause) => "worker" in clause)?.worker);
  const good = (name: string) => t(`good-${name}`);

  /** Shorter than the log's sentence, and with no tense, as the turn may never be played. */
  function about(clause: Clause): string {
    switch (clause.kind) {
      case "invest":
        return t(nameOf(clause.factory) ? "deed-invest-named" : "deed-invest", {
          name: nameOf(clause.factory) ?? "",
          good: good(clause.factory.split("-")[0]),
          effect: effectText(set.factories.entries[clause.factory]),
        });
      case "produce":
        return list(clause.goods.map(good));
      case "market":
        return list(
          clause.placements.map(({ city, good: space, tile }) =>
            t("deed-placement", { city: t(`city-${city}`), good: good(space), tile }),
          ),
        );
      case "machinery":
        return list(clause.machines.map((place) => (place === "spare" ? t("log-spare") : good(place))));
      case "climb":
        return t("turn-steps", { count: clause.steps });
      case "transport":
        return list(clause.regions.map((region) => t(`region-${region}`)));
      case "free":
        return `${t(`action-${clause.fleet}`)} ${list(clause.regions.map((region) => t(`region-${region}`)))}`;
      case "export":
        return list(
          clause.shipments.map(({ contract, goods }) =>
            t("deed-shipment", { number: contract.slice(1), goods: list(goods.map(good)) }),
          ),
        );
      case "advance":
        return t(`track-${clause.track}`);
      case "consolidate": {
        const reward = clause.reward ? rewardText(clause.reward, set) : "";
        return clause.achievement
          ? t("deed-reward", { reward, achievement: t(`achievement-${clause.achievement}`) })
          : reward;
      }
    }
  }
</script>

<span class="deed">
  <Icon name={worker ? `worker-${worker}` : "consolidate"} size="1.35em" />
  <span>
    {#if worker}<span class="unseen">{t("deed-worker", { colour: t(`colour-${worker}`) })}</span>{/if}
    {#each clauses as clause, index (index)}
      {const details = $derived(about(clause))}
      {index ? " → " : ""}<b>
        {cap(t(`action-${"action" in clause ? clause.action : clause.kind}`))}
      </b>{details && `: ${details}`}
    {/each}
  </span>
</span>

<style>
  .deed {
    position: relative;
    display: flex;
    gap: 0.3em;
    min-width: 0;
    text-align: start;
  }
</style>

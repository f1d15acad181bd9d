<!-- A link for other devices, with the operator's button that lets them reach it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { report } from "../../api/client";
  import type { Link } from "../types";
  import Address from "./Address.svelte";
  import { operator } from "./network.svelte";
  import NetworkSwitch from "./NetworkSwitch.svelte";

  let { load, offline = false }: { load: () => Promise<Link>; offline?: boolean } = $props();
  let link = $state.raw<Link | null>(null);

  // The address changes with the network, which a restart of the server closes.
  $effect(() => {
    void operator.network?.open;
    if (offline) return;
    let latest = true;
    untrack(load).then(
      (fresh) => latest && (link = fresh),
      (error) => latest && !link && report(error),
    );
    return () => (latest = false);
  });
</script>

{#if !operator.network?.open}<NetworkSwitch />{/if}
{#if link}<Address {link} />{/if}
{#if operator.network?.open}<NetworkSwitch />{/if}

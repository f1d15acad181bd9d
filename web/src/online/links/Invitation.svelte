<script lang="ts">
  import { untrack } from "svelte";
  import { getRoom } from "../room.svelte";
  import type { Link } from "../types";
  import Address from "./Address.svelte";
  import { operator } from "./network.svelte";
  import NetworkSwitch from "./NetworkSwitch.svelte";

  const room = getRoom();
  let link = $state.raw<Link | null>(null);

  // The address changes with the network, which a restart of the server closes.
  $effect(() => {
    void operator.network?.open;
    if (room.session.connection.lost) return;
    untrack(room.invitation).then(
      (fresh) => (link = fresh),
      () => {},
    );
  });
</script>

{#if !operator.network?.open}<NetworkSwitch />{/if}
{#if link}<Address {link} />{/if}
{#if operator.network?.open}<NetworkSwitch />{/if}

<!-- Asks before another device's link gives it all that this browser has. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import Confirm from "../box/Confirm.svelte";
  import { isShipped, preferredId, preferSet } from "../play/sets.svelte";
  import { t } from "../text/text.svelte";
  import { command } from "../ui/presses.svelte";
  import { here, rename } from "../ui/router.svelte";

  let token = $state<string>();
  function look() {
    token = /^#join=(.+)$/.exec(here().hash)?.[1];
    if (token) rename(here().pathname);
  }
  look();
  const join = command(async () => {
    await ask(api.POST("/api/me/join", { body: { token: token! } }));
    const own = (await ask(api.GET("/api/components"))).sets.find(({ id }) => !isShipped(id));
    if (own && isShipped(preferredId())) preferSet(own.id);
    location.reload();
  });
</script>

<svelte:window onhashchange={look} />

{#if token}
  <Confirm topic="profile-join" yes={t("profile-join")} onyes={join} onclose={() => (token = undefined)} />
{/if}

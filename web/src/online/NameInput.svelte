<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import { server } from "../api/status.svelte";
  import { t } from "../text/text.svelte";
  import { NOT_BLANK } from "./name";

  let { value = $bindable(), ...rest }: { value: string } & HTMLInputAttributes = $props();
</script>

<input
  type="text"
  name="name"
  required
  pattern={NOT_BLANK}
  autocomplete="nickname"
  aria-label={t("online-your-name")}
  maxlength={server.status?.name_length}
  bind:value
  {...rest}
/>

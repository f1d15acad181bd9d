<script lang="ts">
  import Crest from "../../art/Crest.svelte";
  import { t } from "../../text/text.svelte";
  import { getRoom } from "../room.svelte";
  import type { ChatLine } from "../types";
  import { speakerOf } from "./speaker";

  let { line }: { line: ChatLine } = $props();
  const room = getRoom();
  const speaker = $derived(speakerOf(line, room.game));
</script>

{#if speaker}<Crest colour={speaker.colour} size="1.2em" />{/if}
<b><bdi>{line.name}</bdi></b>
{#if line.seat === null}<small>({t("online-spectator")})</small>{/if}
<bdi>{line.text}</bdi>

<style>
  b {
    margin-right: 0.15em;
  }
  small {
    color: var(--soft);
  }
</style>

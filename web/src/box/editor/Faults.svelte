<!-- What the server finds wrong or odd at or below these paths, with the place as the file names it. -->
<script lang="ts">
  import { say, type Message } from "../../text/text.svelte";
  import type { Path } from "./drafts";
  import { getEditing } from "./editing.svelte";

  let { paths }: { paths: Path[] } = $props();
  const editing = getEditing();
  const words = (part: unknown) => (typeof part === "object" ? say(part as Message) : String(part));
</script>

{#each editing.faultsIn(...paths) as { path, message } (path.join())}
  <p id="fault-{path.join('-')}" data-fault={path.join(".")} tabindex="-1">
    {words(message.args.problem)}
    <small>{words(message.args.place)}</small>
  </p>
{/each}
{#each editing.odditiesIn(...paths) as { path, message } (path.join())}
  <p class="odd" data-odd={path.join(".")}>{say(message)}</p>
{/each}

<style>
  p {
    grid-column: 1 / -1;
    width: 100%;
    padding: 0.3rem 0.5rem;
    border-left: 0.2rem solid var(--loss);
    background: var(--card);
    color: var(--loss);
    font-size: 0.85rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .odd {
    border-color: var(--lit);
    background: var(--caution);
    color: var(--ink);
  }
  small {
    display: block;
    color: var(--soft);
    font-weight: 450;
  }
</style>

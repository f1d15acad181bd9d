<!-- A name or a note. -->
<script lang="ts">
  import type { Path } from "./drafts";
  import { getEditing } from "./editing.svelte";

  let { path, label, lang }: { path: Path; label: string; lang?: string } = $props();
  const editing = getEditing();
</script>

<label>
  <span>{label}</span>
  <input
    type="text"
    autocomplete="off"
    {lang}
    name={path.join(".")}
    value={editing.get(path) ?? ""}
    aria-invalid={editing.faultsIn(path).length > 0}
    oninput={(event) => editing.put(path, event.currentTarget.value)}
  />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr);
    align-items: center;
    gap: 0.3rem;
    font-size: 0.85rem;
  }
  input {
    font-size: 1rem;
  }
</style>

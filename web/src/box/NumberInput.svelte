<!-- A whole number as people type it. The text is left alone while it still reads as the value. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import { readNumber, type Typed } from "./typed";

  interface Props extends Omit<HTMLInputAttributes, "value"> {
    value: Typed;
    wide?: boolean;
    ontype: (value: Typed) => void;
  }
  let { value, wide = false, ontype, ...rest }: Props = $props();

  function show(input: HTMLInputElement) {
    if (readNumber(input.value) !== value) input.value = String(value);
  }
</script>

<input
  {@attach show}
  type="text"
  inputmode="numeric"
  autocomplete="off"
  maxlength="14"
  class={{ wide }}
  onfocus={(event) => event.currentTarget.select()}
  oninput={(event) => ontype(readNumber(event.currentTarget.value))}
  {...rest}
/>

<style>
  input[type="text"] {
    width: 2.9rem;
    min-height: 2.5rem;
    padding: 0 0.2rem;
    font-size: 1rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }
  input.wide {
    width: 4.7rem;
  }
  input::placeholder {
    color: var(--soft);
    font-weight: 450;
  }
  input[aria-invalid="true"] {
    border-color: var(--loss);
    box-shadow: 0 0 0 1px var(--loss);
    color: var(--loss);
  }
</style>

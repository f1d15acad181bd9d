<script lang="ts">
  import { t } from "../../text/text.svelte";

  interface Props {
    name: string;
    label: string;
    value: number;
    most?: number;
    onchange: (value: number) => void;
  }
  let { name, label, value, most = Infinity, onchange }: Props = $props();
</script>

<div role="group" aria-label={label} data-stepper={name}>
  <button
    data-do="less"
    aria-label={t("calc-less", { label })}
    disabled={value <= 0}
    onclick={() => onchange(value - 1)}
  >
    −
  </button>
  <b class={{ none: !value }}>{value}</b>
  <button
    data-do="more"
    aria-label={t("calc-more", { label })}
    disabled={value >= most}
    onclick={() => onchange(value + 1)}
  >
    +
  </button>
</div>

<style>
  div {
    display: inline-flex;
    align-items: center;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: var(--card);
  }
  button {
    width: 2.1rem;
    height: 2.5rem;
    border-radius: inherit;
    font-size: 1.2rem;
  }
  button:disabled {
    opacity: 0.25;
    cursor: default;
  }
  b {
    width: 1.15rem;
    font-size: 1rem;
    text-align: center;
    white-space: nowrap;
  }
  .none {
    color: var(--soft);
    font-weight: 450;
  }
</style>

<!-- A row of radio buttons. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    name: string;
    legend: string;
    options: readonly T[];
    value: T;
    label: (option: T) => string;
    onchange: (option: T) => void;
  }
  let { name, legend, options, value, label, onchange }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each options as option (option)}
      <label>
        <input
          type="radio"
          {name}
          value={option}
          checked={option === value}
          onchange={() => onchange(option)}
        />
        {label(option)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.3rem;
    padding: 0;
    font-weight: 700;
  }
  div {
    display: flex;
    gap: 0.2rem;
    padding: 0.2rem;
    border-radius: 0.6rem;
    background: var(--paper-deep);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 2.4rem;
    padding: 0.2rem 0.4rem;
    border-radius: 0.45rem;
    text-align: center;
  }
  label:has(:checked) {
    background: var(--ink);
    color: var(--paper);
    font-weight: 650;
  }
  label:has(:focus-visible) {
    outline: 0.18rem solid var(--link);
    outline-offset: 0.1rem;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>

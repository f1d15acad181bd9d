<!-- The digit that touches a piece. It shows once the keyboard has been used. -->
<script lang="ts">
  let { digit }: { digit: number } = $props();
</script>

<kbd data-key={digit}>{digit}</kbd>

<style>
  kbd {
    position: absolute;
    top: -0.2rem;
    right: -0.25rem;
    display: none;
    padding: 0 0.18rem;
    border: 1px solid var(--soft);
    border-bottom-width: 2px;
    border-radius: 0.2rem;
    background: var(--card);
    color: var(--ink);
    font: 700 0.6rem/1.1 sans-serif;
  }
  :global([data-keys]) kbd {
    display: block;
  }
</style>

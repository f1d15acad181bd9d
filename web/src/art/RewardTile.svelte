<!-- A gold tile with its multiplier. -->
<script lang="ts">
  let { multiplier }: { multiplier: number } = $props();
</script>

<span>×{multiplier}</span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    min-width: 1.9em;
    height: 1.55em;
    border-radius: 0.3em;
    background: #efc75a;
    box-shadow:
      inset 0 0 0 1px #8d6512,
      inset 0 -0.16em 0 #c4962a;
    color: #3a2705;
    font-weight: 800;
    line-height: 1;
  }
</style>

<!-- A lacquered tile that fills its parent, with its number in the parent's font size. -->
<script lang="ts">
  import Icon from "./Icon.svelte";

  let { colour, value }: { colour: string; value: number } = $props();
</script>

<span class="tile" style:background-color="var(--{colour})">
  <span class="crest"><Icon name="crest-{colour}" colour="white" size="0.56em" /></span>
  {value}
</span>

<style>
  .tile {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    padding: 0.08em 0 0 0.22em;
    border-radius: 0.25em;
    box-shadow:
      inset 0 0.06em 0 #fff6,
      inset 0 -0.13em 0 #0005,
      0 0.06em 0.12em #0007;
    color: #fff;
    font-weight: 800;
    line-height: 1;
  }
  .crest {
    position: absolute;
    top: 0.12em;
    left: 0.09em;
    display: flex;
  }
</style>

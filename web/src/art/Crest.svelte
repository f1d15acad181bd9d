<!-- A company's mark: its crest on its colour. -->
<script lang="ts">
  import Icon from "./Icon.svelte";

  let { colour, size = "1.4em" }: { colour: string; size?: string } = $props();
</script>

<span style:background="var(--{colour})" style:width={size} style:height={size}>
  <Icon name="crest-{colour}" colour="white" size="70%" />
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px #fff5;

    vertical-align: middle;
  }
</style>

<!-- A piece's name. An owner's long one is set smaller, on up to two lines. -->
<script lang="ts">
  /** `room` is in letters, and a Hangul syllable is as wide as 1.6 of them. */
  let { name, room }: { name: string; room: number } = $props();
  const long = $derived(name.length + 0.6 * (name.match(/\p{Script=Hangul}/gu)?.length ?? 0) > room);
</script>

<span class={{ long }} data-printed-name>{name}</span>

<style>
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .long {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font:
      750 max(0.7em, 8px) / 1.08 "Pretendard Variable",
      sans-serif;
    letter-spacing: -0.03em;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>

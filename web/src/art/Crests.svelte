<!-- Each company has a crest as well as a colour. -->
<svelte:options namespace="svg" />

<script lang="ts"></script>

<symbol id="crest-pine" viewBox="0 0 32 32">
  <path d="M16 2l7 9h-3l7 8h-4l6 7H18v4h-4v-4H3l6-7H5l7-8H9z" fill="currentColor" />
</symbol>
<symbol id="crest-plum" viewBox="0 0 32 32">
  {#each [0, 72, 144, 216, 288] as turn (turn)}
    <circle cx="16" cy="7.5" r="5.3" transform="rotate({turn} 16 16.8)" fill="currentColor" />
  {/each}
  <circle cx="16" cy="16.8" r="2.6" fill="currentColor" />
</symbol>
<symbol id="crest-persimmon" viewBox="0 0 32 32">
  <path
    d="M5 12c3 3 8 2 11 0 3 2 8 3 11 0 6 8 1 18-11 18S-1 20 5 12zM14.5 2h3v4c4-2 8-1 10 2-3 4-8 3-11.5 1C12.5 11 7.5 12 4.5 8c2-3 6-4 10-2z"
    fill="currentColor"
  />
</symbol>
<symbol id="crest-teal" viewBox="0 0 32 32">
  <path d="M2 27C3 12 10 4 19 4c6 0 10 4 10 9-3-3-10-3-10 3 0 5 6 7 11 6v5z" fill="currentColor" />
</symbol>

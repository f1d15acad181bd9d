<!-- The print at the head of a page: Fuji across the bay, old sails and new steam. -->
<script lang="ts"></script>

<svg viewBox="0 0 1400 400" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <linearGradient id="dawn" x2="0" y2="1">
    <stop class="zenith" stop-color="var(--sea-high)" />
    <stop offset=".3" stop-color="var(--sky)" />
  </linearGradient>
  <linearGradient id="bay" x2="0" y2="1">
    <stop stop-color="var(--sea-high)" />
    <stop offset=".4" stop-color="var(--sea)" />
    <stop offset="1" stop-color="var(--sea-deep)" />
  </linearGradient>
  <rect width="1400" height="400" fill="url(#dawn)" />
  <circle cx="1150" cy="150" r="66" fill="var(--sun)" />
  <use href="#mist" transform="translate(1100 160) scale(1.9 1.4)" opacity=".9" />
  <g stroke="var(--outline)" stroke-width="1.5" stroke-linejoin="round">
    <path
      d="M700 312Q850 274 938 182q28-38 46-78l14 3 12-4 16 3 12-2q20 42 50 78Q1180 276 1340 312z"
      fill="#3b6396"
    />
    <path
      d="M984 104l14 3 12-4 16 3 12-2q20 42 50 78l-26-18 4 30-24-32-8 40-16-42-18 38-2-38-28 30 6-30-38 24q28-38 46-78z"
      fill="#fffaf0"
    />
    <path d="M1040 312q70-52 130-34 60-44 130-22 50-26 110-20v76z" fill="#6d917f" />
    <path d="M-10 312v-40q60-24 130 4 70-20 160 36z" fill="#6d917f" />
  </g>
  <use href="#mist" transform="translate(770 246) scale(1.9 1.2)" opacity=".85" />
  <use href="#mist" transform="translate(20 70) scale(1.5 1.1)" opacity=".6" />
  {#each [[1180, 284, 2.6], [1215, 272, 2], [1330, 256, 3], [1372, 246, 2.2]] as [x, y, size] (x)}
    <use href="#pine-tree" transform="translate({x} {y}) scale({size})" />
  {/each}
  <use href="#factories" x="1240" y="249" width="66" height="66" />
  <use href="#trains" x="1090" y="277" width="36" height="36" color="#b93822" />
  <rect y="310" width="1400" height="90" fill="url(#bay)" />
  <rect y="330" width="1400" height="70" fill="url(#seigaiha)" opacity=".25" />
  <use href="#crane" transform="translate(800 96) scale(2)" />
  <use href="#crane" transform="translate(872 128) scale(1.4)" />
  <use href="#steamer" transform="translate(930 366) scale(2.3)" />
  <use href="#junk" transform="translate(720 340) scale(1.6)" />
  <use href="#junk" transform="translate(1120 350) scale(1.2)" />
  <use href="#wave" transform="translate(-10 404) scale(1.75)" />
</svg>

<style>
  svg {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  @media (max-width: 899px) {
    /* Keep Fuji in the picture. */
    svg {
      inset: auto -30px 0 auto;
      width: max(100% + 30px, 780px);
      height: 223px;
    }
    .zenith {
      stop-color: var(--sky);
    }
  }
</style>

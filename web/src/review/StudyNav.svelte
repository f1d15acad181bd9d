<!-- The pages for getting better, side by side. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import { address } from "../ui/router.svelte";
</script>

<nav aria-label={t("home-study")}>
  {#each ["drills", "challenges", "studies", "openings"] as name (name)}
    <a href="/{name}" data-do="to-{name}" aria-current={address.path === `/${name}` ? "page" : undefined}>
      {t(`study-tab-${name}`)}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    gap: 0.2rem;
    padding: 0.2rem;
    border-radius: 0.6rem;
    background: var(--paper-deep);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  a {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 2.75rem;
    border-radius: 0.45rem;
    color: var(--ink);
    font-size: min(1em, 3.7vw);
    font-weight: 650;
    text-decoration: none;
  }
  [aria-current] {
    background: var(--ink);
    color: var(--paper);
  }
</style>

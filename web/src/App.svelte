<script lang="ts">
  import { IS_SITE } from "./api/host";
  import Sprite from "./art/Sprite.svelte";
  import { address, followLink, prepareLink } from "./ui/router.svelte";
  import { ROUTES } from "./routes";
  import RulesHost from "./rules/RulesHost.svelte";
  import { prefersDark, settings } from "./ui/settings.svelte";
  import { chosenLanguage, language, loadLanguage, t } from "./text/text.svelte";
  import Notice from "./ui/Notice.svelte";

  const route = $derived(ROUTES.find(({ path }) => path.test(address.path))!);
  const page = $derived(route.load());

  $effect(() => void loadLanguage(chosenLanguage(settings.language)));
  $effect(() => {
    const system = prefersDark.current ? "dark" : "light";
    document.documentElement.dataset.theme = settings.theme === "auto" ? system : settings.theme;
    document.documentElement.lang = language();
  });
</script>

<svelte:document onclick={followLink} onpointerover={prepareLink} onfocusin={prepareLink} />

<Sprite />
{#key `${address.path} ${address.visits}`}
  {#await page then { default: Page }}
    <Page {...route.path.exec(address.path)?.groups} />
  {:catch}
    <p role="alert">{t("page-not-loaded")}</p>
  {/await}
{/key}
<RulesHost />
<Notice />
{#if IS_SITE}
  {#await import("./site/SiteHost.svelte") then { default: SiteHost }}<SiteHost />{/await}
{/if}

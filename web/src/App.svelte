<script lang="ts">
  import Sprite from "./art/Sprite.svelte";
  import { address, followLink } from "./ui/router.svelte";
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

<svelte:window onpopstate={() => (address.path = location.pathname)} />
<svelte:document onclick={followLink} />

<Sprite />
{#key address.path}
  {#await page then { default: Page }}
    <Page {...route.path.exec(address.path)?.groups} />
  {:catch}
    <p role="alert">{t("page-not-loaded")}</p>
  {/await}
{/key}
<RulesHost />
<Notice />

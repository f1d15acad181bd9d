import "@fontsource/shippori-mincho/latin-800.css";
import "pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css";
import "./theme.css";

import { mount } from "svelte";
import { followDownload } from "./api/files";
import { host, IS_SITE } from "./api/host";
import { identify } from "./api/identity";
import { loadRules } from "./api/rules";
import { watchStatus } from "./api/status.svelte";
import App from "./App.svelte";
import { awaitInstallOffer } from "./online/alerts/install.svelte";
import { claimSeat } from "./online/links/claim";
import { watchFocus } from "./ui/focus";
import { guardPresses } from "./ui/presses.svelte";
import { settings } from "./ui/settings.svelte";
import { chosenLanguage, loadLanguage } from "./text/text.svelte";

awaitInstallOffer();
guardPresses();
watchFocus();
if (IS_SITE) {
  const { localFetch, watchGame, keepTable } = await import("./site/engine.svelte");
  // `nippon.fetch` is also how a script or the browser's console reaches the API.
  Object.assign(globalThis, { nippon: Object.assign(host, { fetch: localFetch, watchGame, keepTable }) });
  document.addEventListener("click", followDownload);
}
await Promise.all([
  loadLanguage(chosenLanguage(settings.language)),
  IS_SITE || identify().then(claimSeat),
  loadRules(),
]);
if (!IS_SITE) void watchStatus();
addEventListener("hashchange", () => {
  if (/^#(claim|seat)=/.test(location.hash)) location.reload();
});
mount(App, { target: document.getElementById("app")! });

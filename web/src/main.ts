import "@fontsource/shippori-mincho/latin-800.css";
import "pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css";
import "./theme.css";

import { mount } from "svelte";
import { identify } from "./api/identity";
import { watchStatus } from "./api/status.svelte";
import App from "./App.svelte";
import { settings } from "./settings.svelte";
import { chosenLanguage, loadLanguage } from "./text/text.svelte";

await Promise.all([loadLanguage(chosenLanguage(settings.language)), identify()]);
void watchStatus();
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#claim=")) location.reload();
});
mount(App, { target: document.getElementById("app")! });

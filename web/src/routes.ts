import type { Component } from "svelte";
import { IS_SITE } from "./api/host";
import { withText } from "./text/text.svelte";

export interface Route {
  /** Its named groups become the page's props. */
  path: RegExp;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each page has its own props
  load: () => Promise<{ default: Component<any> }>;
}

export const ROUTES: Route[] = [
  { path: /^\/$/, load: () => import("./pages/Home.svelte") },
  { path: /^\/new$/, load: () => import("./pages/NewGame.svelte") },
  ...(IS_SITE ? [{ path: /^\/(online|history)$/, load: () => import("./site/NoOnline.svelte") }] : []),
  {
    path: /^\/link\/(?<kind>game|position|set|study)\/(?<data>.*)$/,
    load: () => import("./pages/LinkPage.svelte"),
  },
  { path: /^\/online$/, load: () => import("./online/OpenTable.svelte") },
  { path: /^\/history$/, load: () => import("./online/History.svelte") },
  { path: /^\/games\/(?<id>[\w-]+)$/, load: () => import("./pages/Game.svelte") },
  { path: /^\/box$/, load: () => withText("box", import("./box/Box.svelte")) },
  { path: /^\/box\/sets\/(?<id>[\w-]+)$/, load: () => withText("box", import("./box/editor/Editor.svelte")) },
  { path: /^\/box\/table$/, load: () => withText("box", import("./pages/RealTable.svelte")) },
  { path: /^\/calculator$/, load: () => withText("box", import("./box/calculator/Calculator.svelte")) },
  {
    path: /^\/games\/(?<id>[\w-]+)\/turns\/(?<turns>\d+)$/,
    load: () => withText("review", import("./review/ReplayPage.svelte")),
  },
  {
    path: /^\/games\/(?<id>[\w-]+)\/review$/,
    load: () => withText("review", import("./review/ReviewPage.svelte")),
  },
  {
    path: /^\/(analysis|studies\/(?<key>[\w-]+)(\/(?<teach>teach))?)$/,
    load: () => withText("review", import("./analysis/BoardPage.svelte")),
  },
  { path: /^\/studies$/, load: () => withText("review", import("./analysis/StudiesPage.svelte")) },
  { path: /^\/openings$/, load: () => withText("review", import("./analysis/OpeningsPage.svelte")) },
  { path: /^\/challenges$/, load: () => withText("review", import("./progress/ChallengesPage.svelte")) },
  { path: /^\/profile$/, load: () => withText("review", import("./pages/ProfilePage.svelte")) },
  { path: /^\/drills$/, load: () => withText("review", import("./review/DrillsPage.svelte")) },
  { path: /^\/drills\/(?<id>[\w-]+)$/, load: () => withText("review", import("./review/DrillPage.svelte")) },
  { path: /^\/learn$/, load: () => withText("tutorial", import("./learn/LearnPage.svelte")) },
  {
    path: /^\/(?<mode>learn|teach)\/(?<chapter>[a-z-]+)$/,
    load: () => withText("tutorial", import("./learn/ChapterPage.svelte")),
  },
  {
    path: /^\/rules(\/(?<part>aid|setup))?$/,
    load: () => withText("rules", import("./rules/RulesPage.svelte")),
  },
  { path: /^/, load: () => import("./ui/NotFound.svelte") },
];

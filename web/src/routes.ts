import type { Component } from "svelte";

export interface Route {
  /** Its named groups become the page's props. */
  path: RegExp;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each page has its own props
  load: () => Promise<{ default: Component<any> }>;
}

export const ROUTES: Route[] = [
  { path: /^\/$/, load: () => import("./pages/Home.svelte") },
  { path: /^\/new$/, load: () => import("./pages/NewGame.svelte") },
  { path: /^\/online$/, load: () => import("./online/OpenTable.svelte") },
  { path: /^\/history$/, load: () => import("./online/History.svelte") },
  { path: /^\/games\/(?<id>[\w-]+)$/, load: () => import("./pages/Game.svelte") },
  { path: /^/, load: () => import("./pages/NotFound.svelte") },
];

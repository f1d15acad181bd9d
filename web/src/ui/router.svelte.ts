/** Addresses. A plain file server knows only the site's root, so there they follow a `#`. */
import { IS_SITE } from "../api/host";

/* eslint-disable svelte/prefer-svelte-reactivity -- each is read once */
const ROOT = IS_SITE ? location.href.split("#")[0] : `${location.origin}/`;

/** The page's address, as a server would have it. A server takes the site's form too. */
export function here(): URL {
  if (location.hash.startsWith("#/")) return new URL(location.origin + location.hash.slice(1));
  return new URL(IS_SITE ? location.origin : location.href);
}

function hrefOf(path: string): string {
  const { pathname, search, hash } = new URL(path, here());
  return (IS_SITE ? `${ROOT}#` : "") + pathname + search + hash;
}

/** An address that is never sent to a server, on either host. */
export const fragmentLink = (path: string) => `${ROOT}#${path}`;

export const address = $state({ path: here().pathname, visits: 0 });

/** Change the address bar, and leave the page as it is. */
export const rename = (path: string) => history.replaceState(null, "", hrefOf(path));

export function go(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", hrefOf(path));
  address.path = here().pathname;
  scrollTo(0, 0);
}

// From now and not from the first page, as the address may change while the first texts load.
addEventListener("popstate", () => {
  // On a server, another query would have loaded the page afresh.
  if (IS_SITE && address.path === here().pathname) address.visits++;
  address.path = here().pathname;
});

const linkAt = (event: Event) => (event.target as Element).closest?.("a");

/** Before a link is used in any way, such as in a new tab, it gets the site's form. */
export function prepareLink(event: Event): void {
  const link = linkAt(event);
  const path = link?.getAttribute("href");
  if (IS_SITE && path?.startsWith("/") && !link!.hasAttribute("download")) link!.href = hrefOf(path);
}

/** Plain links within the site change the page without a reload. */
export function followLink(event: MouseEvent): void {
  prepareLink(event);
  const link = linkAt(event);
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  go(IS_SITE ? link.hash.slice(1) : link.href);
}

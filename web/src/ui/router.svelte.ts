export const address = $state({ path: location.pathname });

export function go(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  address.path = location.pathname;
  scrollTo(0, 0);
}

/** Plain links within the site change the page without a reload. */
export function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  go(link.href);
}

/** The service worker that keeps the site for use with no network, and the browser's storage. */
const TABS = "nippon-tab";

export const offline = $state({
  /** Installing needs HTTPS or localhost. */
  possible: isSecureContext && "serviceWorker" in navigator,
  ready: false,
  /** A new version, which waits for a quiet moment. */
  waiting: null as ServiceWorker | null,
  persistent: true,
});

export async function keepOffline(): Promise<void> {
  if (!offline.possible) return;
  const registration = await navigator.serviceWorker.register("offline.js").catch(() => null);
  if (!registration) return void (offline.possible = false);
  const look = () => (offline.waiting = registration.active && registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
  document.addEventListener(
    "visibilitychange",
    () => void (document.hidden || registration.update().catch(() => {})),
  );
  await navigator.serviceWorker.ready;
  offline.ready = true;
}

/** Held for as long as this tab is open, so that tabs can count one another. */
export const announceTab = () =>
  void navigator.locks?.request(TABS, { mode: "shared" }, () => new Promise(() => {}));

/** Another tab would lose the files of its own version, so this waits until it is the only one. */
export async function updateIfAlone(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (!offline.waiting || held.filter(({ name }) => name === TABS).length > 1) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  offline.waiting.postMessage({ type: "SKIP_WAITING" });
}

export async function askToPersist(): Promise<void> {
  offline.persistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium offers this once, early, to a page that can go on the home screen. */
export const installer = $state<{ offer: InstallPrompt | null }>({ offer: null });

export function awaitInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => (installer.offer = event as InstallPrompt));
  addEventListener("appinstalled", () => (installer.offer = null));
}

export function install(): void {
  installer.offer?.prompt().catch(() => {});
  installer.offer = null;
}

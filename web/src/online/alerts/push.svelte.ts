import { api, ask, Refused } from "../../api/client";
import type { Language } from "../../text/text.svelte";
import { notify } from "../../api/notices.svelte";
import { builtInBrowser, isApplePhone, isInstalled } from "../links/browsers";

/** `on`, `off`, or why this browser cannot be pushed to. */
export type PushState =
  "on" | "off" | "server" | "insecure" | "in-app" | "install" | "unsupported" | "denied";

export const push = $state<{ state: PushState }>({ state: "server" });

function obstacle(key: string | null): PushState | undefined {
  if (!key) return "server";
  if (!isSecureContext) return "insecure";
  if (builtInBrowser()) return "in-app";
  if (isApplePhone() && !isInstalled()) return "install";
  if (!navigator.serviceWorker || !window.PushManager || !window.Notification) return "unsupported";
  return Notification.permission === "denied" ? "denied" : undefined;
}

const bytesOf = (key: string) =>
  Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));

const registration = async () => navigator.serviceWorker?.getRegistration().catch(() => undefined);
const subscription = async () => (await registration())?.pushManager?.getSubscription();

async function subscribe(key: string, language: Language): Promise<void> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(key);
  const old = await pushManager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  // A server with a new database has a new key, and a browser holds one subscription at a time.
  if (oldKey && String(new Uint8Array(oldKey)) !== String(applicationServerKey)) await old.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh, auth } = made.toJSON().keys!;
  await ask(
    api.POST("/api/me/push", { body: { endpoint: made.endpoint, keys: { p256dh, auth }, language } }),
  );
}

/** Find out how things stand. A subscription is sent again, as its owner or language may be new. */
export async function renewPush(key: string | null, language: Language): Promise<void> {
  let state = obstacle(key);
  try {
    if (!state && (await subscription())) state = await subscribe(key!, language).then(() => "on" as const);
  } catch {
    // Nobody asked for this, so nobody is told. The switch shows it as off.
  }
  push.state = state ?? "off";
}

export async function turnPushOn(key: string, language: Language): Promise<void> {
  try {
    const granted = (await Notification.requestPermission()) === "granted";
    if (granted) await subscribe(key, language);
    push.state = granted ? "on" : (obstacle(key) ?? "off");
  } catch (error) {
    notify(error instanceof Refused ? error.said : { key: "online-push-failed" });
  }
}

export async function turnPushOff(): Promise<void> {
  const old = await subscription();
  push.state = "off";
  if (!old) return;
  // Either is enough: the server forgets an address that the push service has dropped.
  await Promise.allSettled([
    old.unsubscribe(),
    api.POST("/api/me/push/remove", { body: { endpoint: old.endpoint } }),
  ]);
}

export async function clearNotifications(game: string): Promise<void> {
  for (const shown of (await (await registration())?.getNotifications?.({ tag: game })) ?? []) shown.close();
}

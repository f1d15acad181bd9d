// Shows pushed notifications. It caches nothing, so a page is never older than its server.

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

// A table's new notification replaces its old one, and rings again. Safari ignores `tag`, so the old
// one is closed first. The new one must show whatever happens, or Safari ends the subscription.
async function show({ title, body, url, tag }) {
  const look = { icon: "/icon-192.png", badge: "/badge.png" };
  try {
    for (const old of await self.registration.getNotifications()) if (old.data === url) old.close();
  } finally {
    await self.registration.showNotification(title, { ...look, body, tag, renotify: true, data: url });
  }
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});

async function showTable(path) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

// A push service may move a browser to a new address while no page is open.
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain(event)));

async function subscribeAgain({ oldSubscription, newSubscription }) {
  const fresh = newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription.options));
  const { endpoint, keys } = fresh.toJSON();
  await fetch("/api/me/push", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ endpoint, keys, language: navigator.language.startsWith("ko") ? "ko" : "en" }),
  });
}

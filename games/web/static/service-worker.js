/** Shows what is pushed, and opens its table. It keeps no cache, and sees no request. */

/** @type {any} the checker's types are a page's, not a worker's */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, url, kind, game_id } = event.data.json();
  // A game's latest news takes the place of its earlier news, but not of its chat.
  const tag = `${game_id} ${kind === "chat"}`;
  const options = { body, tag, renotify: true, data: url };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});

/** @param {string} url */
async function openTable(url) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((/** @type {{url: string}} */ tab) => tab.url === url);
  return open ? open.focus() : worker.clients.openWindow(url);
}

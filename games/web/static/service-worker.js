/** Shows what is pushed, opens its table, and keeps the subscription alive. It sees no request. */

/** @type {any} the checker's types are a page's, not a worker's */
const worker = self;
const NOTE = "/whose-subscription";

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, url, kind, game_id } = event.data.json();
  // A game's latest news takes the place of its earlier news, but not of its chat.
  const tag = `${game_id ?? kind + url} ${kind === "chat"}`;
  const options = { body, tag, renotify: true, data: url };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});

// Every page sends its CSRF token, since a worker cannot read cookies.
let renewing = Promise.resolve();
for (const name of ["message", "pushsubscriptionchange"]) {
  worker.addEventListener(name, (/** @type {any} */ event) => {
    // One that fails is tried again by the next page.
    renewing = renewing.then(() => renew(event.data)).catch(() => {});
    event.waitUntil(renewing);
  });
}

/**
 * Subscribe anew if the browser has dropped or changed the subscription, or the site has a new key.
 * @param {string} [token]
 */
async function renew(token) {
  const notes = await caches.open("push");
  const last = await (await notes.match(NOTE))?.json();
  const csrf = token ?? last?.csrf;
  const { pushManager } = worker.registration;
  let mine = await pushManager.getSubscription();
  if (!mine && !last) return;

  const paths = ["/me", "/me/devices", "/site"];
  const [me, { results }, site] = await Promise.all(paths.map((path) => ask("GET", path, csrf)));
  const endpoints = [mine?.endpoint, last?.endpoint];
  const device = results.find((/** @type {any} */ each) => endpoints.includes(each.endpoint));
  // The site removes a device whose subscription has died. One that is alive, its user removed.
  const hasDied = last?.user === me.id && last.endpoint !== mine?.endpoint;
  if (!device && !hasDied) return void (await notes.delete(NOTE));

  const name = device?.name ?? last.name;
  const note = (/** @type {string} */ endpoint) =>
    notes.put(NOTE, new Response(JSON.stringify({ user: me.id, name, endpoint, csrf })));
  if (!mine || keyOf(mine) !== site.push_key) {
    await note(device?.endpoint ?? last.endpoint);
    await mine?.unsubscribe();
    mine = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: site.push_key,
    });
  }
  if (mine.endpoint !== device?.endpoint) {
    if (device) await ask("DELETE", `/me/devices/${device.id}`, csrf);
    await ask("POST", "/me/devices", csrf, { ...mine.toJSON(), name });
  }
  await note(mine.endpoint);
}

/** @param {PushSubscription} subscription */
function keyOf({ options }) {
  const bytes = new Uint8Array(options.applicationServerKey ?? []);
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} method
 * @param {string} path
 * @param {string} csrf
 * @param {object} [body]
 */
async function ask(method, path, csrf, body) {
  const headers = { "X-CSRFToken": csrf };
  const response = await fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path}: ${response.status}`);
  return response.status === 204 ? null : response.json();
}

/** @param {string} url */
async function openTable(url) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((/** @type {{url: string}} */ tab) => tab.url === url);
  return open ? open.focus() : worker.clients.openWindow(url);
}

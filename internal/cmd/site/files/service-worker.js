// Keeps one release of the site, and answers from it. The build puts `build` above.

const release = build.cache + build.version;

async function keepRelease() {
  const cache = await caches.open(release);
  await Promise.all(build.files.map(async (name) => {
    // A file in the release's own folder never changes, but the first page does.
    const isFixed = name.includes("/") && name !== "./";
    if (isFixed && (await cache.match(name))) return;
    await cache.add(new Request(name, { cache: isFixed ? "default" : "reload" }));
  }));
  const firstPage = await (await cache.match("./")).text();
  if (!firstPage.includes(build.version)) throw new Error("the host is between two releases");
}

async function dropOthers() {
  const wanted = [release, build.cache + build.ocr];
  const others = (await caches.keys()).filter((name) => name.startsWith(build.cache) && !wanted.includes(name));
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const path = new URL(request.url).pathname;
  const folder = new URL(registration.scope).pathname;
  if (path === folder || path === `${folder}index.html`) {
    return (await caches.match("./", { cacheName: release })) ?? fetch(request);
  }
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

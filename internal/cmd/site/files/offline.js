// Has a service worker keep the site for use offline, where the browser allows one.
//
// A new release is fetched in the background, whole. It takes over when a page is
// next opened, so no page ever mixes the files of two releases.

import { loaded } from "./engine.js";

let isStale = false; // another release has taken over since this page was loaded

export async function keepFresh() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  try {
    const wasKept = Boolean(workers.controller);
    let isSwitching = false;
    workers.addEventListener("controllerchange", () => {
      isStale = wasKept;
      if (isSwitching) location.reload();
    });
    const waiting = (await workers.getRegistration())?.waiting;
    if (waiting && wasKept) {
      isSwitching = true;
      waiting.postMessage("take over");
      return;
    }
    await loaded(); // until then, the network is the engine's
    const registration = await workers.register("service-worker.js");
    await registration.update();
  } catch {
    // There is no network, or the browser refuses. The site works without.
  }
}

// reloadIfStale opens a page in the new release, if there is one, and never returns then.
export async function reloadIfStale(href) {
  if (!isStale) return;
  if (href !== location.href) history.pushState(null, "", href);
  location.reload();
  await new Promise(() => {});
}

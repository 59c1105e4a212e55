// The static site's version of static/host.js. The app runs in a worker, and its
// addresses stand in the fragment, which a browser never sends to the host.

import { ask, isReady } from "./engine.js";
import { keepFresh, reloadIfStale } from "./offline.js";
import { load, store } from "./storage.js";

const root = document.documentElement;
const folder = new URL(".", import.meta.url);
const home = location.origin + location.pathname;

const pathOf = (address) => address.pathname + address.search;

// parse reads a path of the app. Whatever would lead off the site is the first page.
function parse(path, from = location.origin) {
  const address = new URL(path, from);
  return address.origin === location.origin ? address : new URL(location.origin);
}

export const here = () => parse(location.hash.startsWith("#/") ? location.hash.slice(1) : "/");

export function hrefOf(address) {
  const path = pathOf(parse(address, here()));
  return path === "/" ? home : `${home}#${path}`;
}

export function addressOf(element, href) {
  if (element.tagName !== "A") return parse(href, here());
  if (href === home) return parse("/");
  return href.startsWith(`${home}#/`) ? parse(href.slice(home.length + 1)) : null;
}

export function adapt(page, address) {
  for (const template of page.querySelectorAll("template")) adapt(template.content, address);
  for (const element of page.querySelectorAll("[src], [href]")) {
    const name = element.hasAttribute("src") ? "src" : "href";
    const target = element.getAttribute(name);
    const file = target.match(/^\/static\/([^?#]*)[^#]*(#.*)?$/);
    if (file) element.setAttribute(name, folder.pathname + file[1] + (file[2] ?? ""));
    else if (/^[/?]/.test(target)) element.setAttribute(name, hrefOf(new URL(target, address)));
  }
}

const settings = () => load("strateg-settings", {});

export function remember(name, value) {
  store("strateg-settings", { ...settings(), [name]: value });
}

function language() {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "ru" || tag === "en");
  return settings().lang ?? spoken ?? "en";
}

function withAddress(response, address, redirected) {
  return Object.defineProperties(response, { url: { value: address.href }, redirected: { value: redirected } });
}

// The first page was made by the build, so it needs no engine.
async function firstPage(address) {
  const asked = address.searchParams.get("lang");
  if (asked === "ru" || asked === "en") remember("lang", asked);
  const file = await fetch(new URL(`first-${language()}.html`, folder));
  return withAddress(new Response(await file.text()), address, false);
}

async function send(address, { method = "GET", body, signal }) {
  const encoded = new Response(body); // it writes a form as a browser would send it
  const cookies = Object.entries(settings()).map(([name, value]) => `${name}=${value}`);
  const headers = [
    ...encoded.headers,
    ["Cookie", cookies.join("; ")],
    ["Accept-Language", navigator.languages.join(",")],
    ["Strateg-Address", `${home}#`], // for the links and QR codes that a page hands out
  ];
  const answer = await ask({ method, path: pathOf(address), headers, body: new Uint8Array(await encoded.arrayBuffer()) }, signal);
  const cookie = answer.headers.find(([name]) => name === "Set-Cookie")?.[1].match(/^(\w+)=([^;]*)/);
  if (cookie) remember(cookie[1], cookie[2]);
  return new Response(answer.body, answer);
}

export async function request(path, options = {}) {
  let address = parse(path, here());
  const isFirstPage = address.pathname === "/" && [...address.searchParams.keys()].every((name) => name === "lang");
  if (isFirstPage && !options.method && !isReady()) return firstPage(address);
  if (!options.method) await reloadIfStale(hrefOf(address));
  let response = await send(address, options);
  const redirected = response.headers.has("Location");
  while (response.headers.has("Location")) {
    address = parse(response.headers.get("Location"), address);
    response = await send(address, { signal: options.signal });
  }
  return withAddress(response, address, redirected);
}

export const needsPage = pathOf(here()) !== "/" || root.lang !== language();

// The build writes the first page's links with only their fragments.
for (const link of document.querySelectorAll('a[href^="#/"]')) link.href = hrefOf(link.getAttribute("href").slice(1));

// A link to a place in the page must not take the fragment from the address.
document.addEventListener("click", (event) => {
  const href = event.target.closest("a[href^='#']")?.getAttribute("href");
  if (!href || href.startsWith("#/") || event.defaultPrevented) return;
  event.preventDefault();
  const place = document.getElementById(href.slice(1));
  place?.scrollIntoView();
  place?.focus();
});

keepFresh();

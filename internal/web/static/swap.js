// Changes the page in place. A form or link with data-swap is fetched by script,
// so what was typed stays if that fails. The attribute's value is the mode:
//
//   (empty)  a new entry of the history, with the scroll kept
//   replace  the same entry
//   page     a new entry, from the top
//
// Two more modes stand for the browser's own steps: "visit" is "page" that shows
// an error as a page too, and "history" shows the entry that is already current.

import { adapt, addressOf, here, hrefOf, needsPage, request } from "./host.js";
import { tell, toast } from "./toast.js";

const root = document.documentElement;
let pending; // the AbortController of the request under way

// entryName tells apart the entries of the history that show different pages.
const entryName = () => here().pathname + here().search + (history.state?.posted ?? "");
let shown = entryName();

const stylesOf = (page) => [...page.querySelectorAll("link[rel=stylesheet]")];
const hrefIn = (element) => element.getAttribute("href");

async function loadStyles(page) {
  const loaded = stylesOf(document).map(hrefIn);
  const missing = stylesOf(page).filter((style) => !loaded.includes(hrefIn(style)));
  await Promise.all(missing.map((style) => new Promise((done) => {
    const link = document.head.appendChild(document.importNode(style));
    link.media = "print"; // so that it leaves the present page alone
    link.onload = link.onerror = done;
  })));
}

function applyStyles(page) {
  const wanted = stylesOf(page).map(hrefIn);
  for (const link of stylesOf(document)) link.media = wanted.includes(hrefIn(link)) ? "all" : "not all";
}

// A module runs once. It stays for later pages, which it hears of by "swapped".
function loadScripts(page) {
  const scripts = [...page.querySelectorAll("script[type=module]")];
  return Promise.all(scripts.map((script) => import(new URL(script.getAttribute("src"), document.baseURI))));
}

function showFrame(page) {
  root.lang = page.documentElement.lang;
  document.title = page.title;
  Object.assign(toast.dataset, page.getElementById("toast").dataset);
  for (const part of page.querySelectorAll("[data-frame]")) {
    document.querySelector(`[data-frame=${part.dataset.frame}]`).replaceWith(part);
  }
}

// show puts a fetched page in place of this one, and keeps the keyboard's place.
function show(page, isSamePage) {
  const main = document.getElementById("main");
  const focused = document.activeElement?.id;
  const opened = isSamePage ? [...main.querySelectorAll("details[id][open]")].map((details) => details.id) : [];
  applyStyles(page);
  showFrame(page);
  main.replaceChildren(...page.getElementById("main").childNodes);
  root.classList.remove("opening");
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");

  const wanted = main.querySelector("[data-focus]");
  const kept = focused && document.getElementById(focused);
  const target = wanted || (kept && !kept.disabled && kept) || main.querySelector("[data-focus-fallback]") || main;
  target.focus({ preventScroll: true });
  wanted?.scrollIntoView({ block: "nearest" });
  const news = [...main.querySelectorAll("[data-announce]")].map((element) => element.textContent);
  document.getElementById("announcer").textContent = news.join(" ");
  document.dispatchEvent(new Event("swapped"));
}

// record notes a response in the history. The answer to a posted form has no
// address, but gets an entry all the same, so that Back returns to the form.
function record(response, isPosted, mode) {
  const isAnswer = isPosted && !response.redirected;
  const href = isAnswer ? location.href : hrefOf(response.url);
  const isNewPlace = isAnswer ? response.ok && (mode === "page" || mode === "visit") : href !== location.href;
  if (isNewPlace && (mode === "replace" || mode === "history")) {
    history.replaceState(null, "", href);
  } else if (isNewPlace) {
    history.replaceState({ ...history.state, scroll: scrollY }, "");
    history.pushState(isAnswer ? { posted: Date.now() } : null, "", href);
  }
  shown = entryName();
}

async function save(response) {
  const disposition = response.headers.get("Content-Disposition");
  const encoded = disposition.match(/filename\*=utf-8''([^;]*)/i)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : disposition.match(/filename="?([^";]*)/)[1];
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function present(response, isPosted, mode) {
  if (response.headers.has("Content-Disposition")) return save(response);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  adapt(page, response.url); // at once, or the browser would fetch its icons
  const failure = page.getElementById("failure");
  const showsFailure = !isPosted && (mode === "visit" || mode === "history");
  if (!page.getElementById("main")) return tell(toast.dataset.offline);
  if (failure && !showsFailure) return tell(failure.textContent);
  await loadStyles(page);
  record(response, isPosted, mode);
  toast.textContent = "";
  if (mode === "page" || mode === "visit") scrollTo(0, 0);
  show(page, mode !== "visit" && mode !== "history");
  if (mode === "history") scrollTo(0, history.state?.scroll ?? 0);
  await loadScripts(page);
}

async function swap(address, options, mode) {
  pending?.abort();
  const mine = new AbortController();
  pending = mine;
  root.setAttribute("aria-busy", "true");
  try {
    await present(await request(address, { ...options, signal: mine.signal }), "method" in options, mode);
  } catch (error) {
    if (error.name !== "AbortError") tell(toast.dataset[error.reason] ?? toast.dataset.offline);
  } finally {
    if (pending === mine) {
      pending = undefined;
      root.removeAttribute("aria-busy");
    }
  }
}

// The window hears an event last, so a page's own script can keep a form or link to itself.
addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const isDownload = submitter?.hasAttribute("data-download");
  const address = addressOf(isDownload ? submitter : form, action);
  if (event.defaultPrevented || !address) return;
  event.preventDefault();
  const posts = form.getAttribute("method") === "post";
  if (pending && posts) return; // a double tap must not make two moves
  const data = new FormData(form);
  if (submitter?.name) data.append(submitter.name, submitter.value);
  const mode = submitter?.dataset.swap ?? form.dataset.swap ?? "visit";
  if (!posts) {
    address.search = new URLSearchParams(data);
    return swap(address, {}, mode);
  }
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  swap(address, { method: "POST", body }, mode);
});

// cancel gives up the request under way. If no page has been shown yet, the first one is.
function cancel() {
  pending?.abort();
  if (root.classList.contains("opening")) swap(new URL("/", here()), {}, "visit");
}

addEventListener("click", (event) => {
  if (event.target.closest("#cancel")) return cancel();
  const link = event.target.closest("a[href]");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
  if (!link || opensElsewhere || event.defaultPrevented) return;
  const address = addressOf(link, link.getAttribute("href"));
  if (!address) return;
  event.preventDefault();
  swap(address, {}, link.dataset.swap ?? "visit");
});

addEventListener("popstate", () => {
  if (shown !== entryName()) swap(here(), {}, "history");
});

if (needsPage) swap(here(), {}, "history");

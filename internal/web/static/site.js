// What every page shares. Pages work without it; with it, a form or link that
// has data-swap changes the page in place and keeps what was typed if it fails.

const root = document.documentElement;
const toast = document.getElementById("toast");
let toastTimer, pending;
let shown = location.pathname + location.search;

function tell(message, milliseconds = 30000) {
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), milliseconds);
}

// show puts a fetched page in place of this one, and keeps the keyboard's place.
function show(page) {
  const main = document.getElementById("main");
  const focused = document.activeElement?.id;
  const opened = [...main.querySelectorAll("details[id][open]")].map((details) => details.id);
  main.replaceChildren(...page.getElementById("main").childNodes);
  document.title = page.title;
  document.getElementById("language").setAttribute("href", page.getElementById("language").getAttribute("href"));
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  const wanted = main.querySelector("[data-focus]");
  const kept = focused && document.getElementById(focused);
  const target = wanted || (kept && !kept.disabled && kept) || main.querySelector("[data-focus-fallback]") || main;
  target.focus({ preventScroll: true });
  wanted?.scrollIntoView({ block: "nearest" });
  document.getElementById("announcer").textContent = [...main.querySelectorAll("[data-announce]")].map((e) => e.textContent).join(" ");
  document.dispatchEvent(new Event("swapped"));
}

const resources = (page) => [...page.querySelectorAll("script[src], link[rel=stylesheet]")].map((e) => e.getAttribute("src") || e.getAttribute("href"));

async function swap(url, options, mode) {
  pending?.abort();
  const mine = (pending = new AbortController());
  root.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(url, { ...options, signal: mine.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const failure = page.getElementById("failure");
    if (failure || !page.getElementById("main")) return tell(failure?.textContent ?? toast.dataset.offline);
    const addressable = response.redirected || !options.method;
    const loaded = resources(document);
    if (addressable && resources(page).some((name) => !loaded.includes(name))) return location.assign(response.url);
    if (addressable && response.url !== location.href) history[mode === "replace" ? "replaceState" : "pushState"](null, "", response.url);
    shown = location.pathname + location.search;
    toast.textContent = "";
    if (mode === "page") scrollTo(0, 0);
    show(page);
  } catch (error) {
    if (error.name !== "AbortError") tell(toast.dataset.offline);
  } finally {
    if (pending === mine) {
      pending = undefined;
      root.removeAttribute("aria-busy");
    }
  }
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !form.hasAttribute("data-swap") || submitter?.hasAttribute("data-download")) return;
  event.preventDefault();
  const posts = form.getAttribute("method") === "post";
  if (pending && posts) return; // a double tap must not make two moves
  const url = new URL(submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", location.href);
  const data = new FormData(form);
  if (submitter?.name) data.append(submitter.name, submitter.value);
  if (!posts) url.search = new URLSearchParams(data);
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  swap(url, posts ? { method: "POST", body } : {}, submitter?.dataset.swap ?? form.dataset.swap);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit]")) target.form.requestSubmit();
});

addEventListener("popstate", () => {
  if (shown !== location.pathname + location.search) location.reload();
});

// A classroom's server has no HTTPS, and without it there is no navigator.clipboard.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen", readOnly: true });
    focused.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused.focus();
    if (!copied) return prompt("", text);
  }
  tell(toast.dataset.copied, 2000);
}

// A page whose address holds the user's own work names another one to share.
// Whoever gets a link reads it in their own language.
function sharedLink() {
  const url = new URL(document.getElementById("shared")?.dataset.path ?? "", location.href);
  url.searchParams.delete("lang");
  return url.href;
}

function toggleTheme() {
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  document.cookie = `theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[data-swap], [data-copy], [data-print], [data-back], #theme, #toast");
  if (!control) return;
  const { dataset } = control;
  if (control.id === "theme") toggleTheme();
  else if (control === toast) toast.textContent = "";
  else if ("copy" in dataset) copy(dataset.copy ? document.querySelector(dataset.copy).textContent.trim() : sharedLink());
  else if ("print" in dataset) print();
  else if ("back" in dataset) history.back();
  else if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    swap(control.getAttribute("href"), {}, dataset.swap);
  }
});

// Maps explain themselves: a tap, or the arrow keys, put a cell's description
// under the map.

function chooseCell(cell) {
  const figure = cell.closest("figure");
  figure.querySelector(".doc-chosen")?.classList.remove("doc-chosen");
  cell.classList.add("doc-chosen");
  let words = figure.querySelector(".cell-words");
  if (!words) {
    words = Object.assign(document.createElement("div"), { className: "cell-words notice" });
    words.setAttribute("role", "status");
    cell.closest(".doc-scroll").after(words);
  }
  words.textContent = cell.querySelector("title")?.textContent ?? "";
  cell.dispatchEvent(new Event("chosen", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".doc-cell")) chooseCell(target);
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!step || !event.target.matches(".doc-scroll")) return;
  const cells = [...event.target.querySelectorAll(".doc-cell")];
  if (!cells.length) return;
  event.preventDefault();
  const from = cells.find((cell) => cell.matches(".doc-chosen"));
  const [along, across] = step[0] ? ["x", "y"] : ["y", "x"];
  const line = from ? cells.filter((cell) => cell.dataset[across] === from.dataset[across]) : [];
  line.sort((a, b) => a.dataset[along] - b.dataset[along]);
  const to = from ? line[line.indexOf(from) + step[0] + step[1]] : cells[0];
  if (!to) return;
  chooseCell(to);
  to.scrollIntoView({ block: "nearest", inline: "nearest" });
});

// What every page shares. Pages work without it, where a server runs the app.

import { here, hrefOf, remember } from "./host.js";
import "./swap.js";
import { tell, toast } from "./toast.js";

const root = document.documentElement;

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit]")) target.form.requestSubmit();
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
  const url = new URL(document.getElementById("shared")?.dataset.path ?? "", here());
  url.searchParams.delete("lang");
  return hrefOf(url);
}

function toggleTheme() {
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-copy], [data-print], [data-back], #theme");
  if (!control) return;
  const { dataset } = control;
  if (control.id === "theme") toggleTheme();
  else if ("copy" in dataset) copy(dataset.copy ? document.querySelector(dataset.copy).textContent.trim() : sharedLink());
  else if ("print" in dataset) print();
  else if ("back" in dataset) history.back();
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

// The form of a task: its examples follow what is typed.

import { here, request } from "./host.js";

const pause = 200; // milliseconds after the last key
let timer;
let pending; // the AbortController of the request under way

async function showExamples(form) {
  pending?.abort();
  pending = new AbortController();
  const fields = new URLSearchParams(new FormData(form));
  fields.delete("task"); // the examples need no statement
  try {
    const response = await request(new URL(`/form?${fields}`, here()), { signal: pending.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const example of document.querySelectorAll("#task-form .example")) {
      example.replaceChildren(...(page.getElementById(example.id)?.childNodes ?? []));
    }
  } catch {
    // A newer request has taken over, or there is no connection: sending the form will tell.
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("#task-form input")) return;
  target.removeAttribute("aria-invalid");
  document.getElementById(`${target.id}-problem`)?.remove();
  clearTimeout(timer);
  timer = setTimeout(showExamples, pause, target.form);
});

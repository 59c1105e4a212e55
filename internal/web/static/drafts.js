// Keeps what was typed into a page's fields, so that Back, a reload or a visit
// to another tab of the page does not lose it. Drafts stay in this browser tab.
//
// A draft belongs to its entry in the history, or, in a form with data-draft, to
// that name wherever the form is shown. Only text fields with an id have one.

import "./choices.js"; // it must hear of the drafts that are put back

const textFields = "textarea[id], input[id]:is(:not([type]), [type=text], [type=number], [type=search])";

// entry names this entry of the history.
function entry() {
  if (!history.state?.draft) history.replaceState({ ...history.state, draft: Math.random().toString(36).slice(2) }, "");
  return history.state.draft;
}

const keyOf = (field) => `strateg-draft ${field.form?.dataset.draft ?? entry()} ${field.id}`;

function keep({ target }) {
  if (!target.matches(textFields)) return;
  try {
    sessionStorage.setItem(keyOf(target), target.value);
  } catch {
    // Storage is switched off or full; the page works without drafts.
  }
}

function draftOf(field) {
  try {
    return sessionStorage.getItem(keyOf(field));
  } catch {
    return null;
  }
}

function restore() {
  for (const field of document.querySelectorAll(textFields)) {
    const draft = draftOf(field);
    if (draft === null || draft === field.value) continue;
    field.value = draft;
    if (draft) field.closest("details")?.setAttribute("open", ""); // what will be sent must be in sight
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

document.addEventListener("input", keep);
document.addEventListener("swapped", restore);
addEventListener("pageshow", restore);
restore();

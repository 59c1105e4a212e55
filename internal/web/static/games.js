// The forms of Pig, the laboratory and Heat Detector: tabs that keep the
// question, and answers that a phone would otherwise leave below the screen.

let asked = false; // the page that is on its way answers a form

// A tab's link carries the fields as they were sent. Sending the form to that tab
// in its place also carries what was typed since.
function onClick(event) {
  const tab = event.target.closest("a[data-tab]");
  if (!tab || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  const form = tab.closest("form");
  const button = Object.assign(document.createElement("button"), { name: "via", value: form.dataset.via, hidden: true, formNoValidate: true });
  button.setAttribute("formaction", tab.dataset.tab);
  form.append(button);
  form.requestSubmit(button);
  button.remove();
}

// Of a generator's name and a formula, the one touched last counts.
function onChange({ target }) {
  if (target.id === "generator" && target.value) document.getElementById("formula").value = "";
}

document.addEventListener("click", onClick, { capture: true });
document.addEventListener("change", onChange, { capture: true });
document.addEventListener("submit", ({ target }) => (asked = target.matches(".game-form > form")));

document.addEventListener("swapped", () => {
  const [form, answer] = document.querySelector(".game-form")?.children ?? [];
  const isBelow = answer?.offsetTop > form?.offsetTop;
  if (asked && isBelow) answer.scrollIntoView({ block: answer.id ? "start" : "nearest" });
  asked = false;
});

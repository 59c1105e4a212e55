// Makes the later of two rival inputs win. A form may offer one thing in several ways:
// a game from a list or a text of one's own, a file or pasted text. Give each way, a
// field or a wrapper of fields, the same data-choice.
//
// The server prefers a file to text, and text to a ticked box. So when the user turns to
// one way, the files of the others are dropped, and their text is left out of the form.
// That text stays in sight, greyed out, and counts again once it is touched.

const fieldsOf = (way) => (way.matches("input, select, textarea") ? [way] : [...way.querySelectorAll("input, select, textarea")]);
const isBox = (field) => field.type === "radio" || field.type === "checkbox";
const isFilled = (field) => (isBox(field) ? field.checked : field.value.trim() !== "");

function setAside(way) {
  for (const field of fieldsOf(way)) {
    if (field.type === "file") {
      field.value = "";
    } else if (!isBox(field) && field.name) {
      field.dataset.name = field.name;
      field.removeAttribute("name");
    }
  }
  way.classList.toggle("set-aside", fieldsOf(way).some(isFilled));
}

function takeUp(way) {
  for (const field of fieldsOf(way)) {
    if (field.dataset.name) field.name = field.dataset.name;
  }
  way.classList.remove("set-aside");
}

const isActive = (way) => !way.classList.contains("set-aside") && fieldsOf(way).some(isFilled);

function choose({ target }) {
  const chosen = target.form && target.closest("[data-choice]");
  if (!chosen) return;
  const ways = [...target.form.querySelectorAll(`[data-choice="${chosen.dataset.choice}"]`)];
  const rivals = ways.filter((way) => way !== chosen);
  takeUp(chosen);
  if (isActive(chosen)) rivals.forEach(setAside);
  else if (!rivals.some(isActive)) rivals.forEach(takeUp); // the winner was emptied, so the others count again
}

document.addEventListener("input", choose);
document.addEventListener("click", choose); // a box that is already ticked sends no input

// The pages of exam games: rules tied to their words, and colour in the Python program.

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.matches("textarea")) event.target.form.requestSubmit();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-example]")) return;
  const [page] = target.getAttribute("href").split("?");
  target.setAttribute("href", document.getElementById("try").checked ? `${page}?try=1` : page);
}, { capture: true });

function light({ target }) {
  const id = target.closest?.("[data-rule]")?.dataset.rule;
  for (const words of document.querySelectorAll("[data-from]")) words.classList.toggle("lit", words.dataset.from.split(" ").includes(id));
}
for (const name of ["pointerover", "focusin"]) document.addEventListener(name, light);

const span = (className, textContent = "") => Object.assign(document.createElement("span"), { className, textContent });

function colourLine(text) {
  const kinds = [null, "comment", "keyword", "number"];
  const parts = text.split(/(#.*)|\b(def|return|if|elif|else|for|while|in|not|and|or|from|import|lambda|yield)\b|\b(\d+|True|False|None)\b/);
  const line = span("line");
  line.style.setProperty("--indent", text.match(/^ */)[0].length);
  line.append(...parts.flatMap((part, i) => {
    if (!part) return [];
    return kinds[i % 4] ? span(kinds[i % 4], part) : part;
  }));
  return line;
}

function colourProgram() {
  const code = document.getElementById("program");
  code?.replaceChildren(...code.textContent.match(/.*\n|.+/g).map(colourLine));
}
document.addEventListener("swapped", colourProgram);
colourProgram();

// A mark is about the answer as it was checked, and goes when that is changed.
document.addEventListener("input", ({ target }) => {
  if (target.name !== "answer") return;
  target.closest(".question")?.classList.toggle("edited", target.value !== target.defaultValue);
});

// The pages of exam games: files by drag and paste, rules tied to their words,
// and colour in the Python program.

const compose = () => document.getElementById("compose");

function upload(field) {
  const form = field.form;
  if (!field.files.length) return;
  if ([...field.files].reduce((sum, file) => sum + file.size, 0) > form.dataset.most * 2 ** 20) {
    document.getElementById("toast").textContent = form.dataset.tooLarge;
  } else {
    form.classList.add("uploading");
    form.requestSubmit();
  }
  field.value = ""; // it has been sent, and must not go again with typed text
}

function receive(event, files) {
  if (!compose() || !files.length) return;
  event.preventDefault();
  const field = document.getElementById("file");
  field.files = files;
  upload(field);
}

document.addEventListener("change", ({ target }) => target.matches("[data-upload]") && upload(target));
document.addEventListener("drop", (event) => receive(event, event.dataTransfer.files));
document.addEventListener("paste", (event) => {
  // Word puts a picture of the text beside the text itself.
  if (!event.clipboardData.getData("text/plain")) receive(event, event.clipboardData.files);
});
document.addEventListener("dragover", (event) => {
  if (!compose() || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  compose().classList.add("dragging");
});
for (const name of ["dragleave", "drop"]) document.addEventListener(name, () => compose()?.classList.remove("dragging"));

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.matches("textarea")) event.target.form.requestSubmit();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-example]")) target.search = document.getElementById("try").checked ? "try=1" : "";
});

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

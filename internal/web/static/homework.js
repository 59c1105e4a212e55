// Hides the line that hands the answers in while it does not hold what the fields do.

function noteEdits() {
  const form = document.getElementById("handed")?.closest("form");
  if (!form) return;
  const isEdited = [...form.querySelectorAll("input")].some((field) => field.value.trim() !== field.defaultValue.trim());
  form.classList.toggle("edited", isEdited);
}

document.addEventListener("input", noteEdits);
document.addEventListener("swapped", noteEdits);
noteEdits();

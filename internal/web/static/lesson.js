// Shows a worked solution a card at a time, and asks for a prediction before each
// step. The state is in the page's classes (see lesson.css), so a new page starts afresh.

const cardsOf = (lesson) => [...lesson.querySelectorAll(".lesson-card")];

// showProgress counts the cards so far, and notes when none is left.
function showProgress(lesson) {
  const cards = cardsOf(lesson);
  const reached = cards.filter((card) => card.matches(".reached")).length;
  lesson.querySelector("#lesson-count").textContent = `${reached} / ${cards.length}`;
  lesson.classList.toggle("finished", reached === cards.length && !lesson.querySelector(".guessing"));
}

function next(lesson) {
  const card = cardsOf(lesson).find((card) => !card.matches(".reached"));
  if (!card) return;
  card.classList.add("reached");
  card.classList.toggle("guessing", card.querySelector(".guess") !== null);
  showProgress(lesson);
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: "start" });
}

function reveal(lesson) {
  const card = lesson.querySelector(".guessing");
  card.classList.remove("guessing");
  card.querySelector(".guess:not(.right) .verdict")?.replaceChildren();
  showProgress(lesson);
  card.focus({ preventScroll: true });
}

function start(lesson) {
  for (const card of cardsOf(lesson)) card.classList.remove("reached", "guessing");
  for (const form of lesson.querySelectorAll(".guess")) {
    form.reset();
    form.classList.remove("right", "wrong");
    form.querySelector(".verdict").replaceChildren();
  }
  lesson.classList.add("stepping");
  next(lesson);
}

function stop(lesson) {
  lesson.classList.remove("stepping");
  lesson.querySelector("#stepwise").focus();
}

const actions = { start, stop, next, reveal };

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-lesson]");
  if (button) actions[button.dataset.lesson](button.closest(".lesson"));
});

// isRight reports whether a number lies in one of the runs "7..7 13..15".
function isRight(runs, number) {
  return runs.split(" ").some((run) => {
    const [lo, hi] = run.split("..").map(BigInt);
    return lo <= number && number <= hi;
  });
}

// given returns the index of the chosen button, or the numbers that were typed.
function given(form, button) {
  if (button?.hasAttribute("data-choice-index")) return [BigInt(button.value)];
  const typed = form.elements.number.value.replaceAll("−", "-");
  return (typed.match(/(?:(?:^|[\s=,;])-)?\d+/g) ?? []).map((text) => BigInt(text.replace(/^[\s=,;]/, "")));
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches(".guess")) return;
  event.preventDefault();
  const lesson = form.closest(".lesson");
  const numbers = given(form, event.submitter);
  const right = numbers.length > 0 && numbers.every((number) => isRight(form.dataset.right, number));
  form.classList.toggle("right", right);
  form.classList.toggle("wrong", !right);
  const wrong = numbers.length > 0 ? lesson.dataset.wrong : lesson.dataset.noNumber;
  form.querySelector(".verdict").textContent = right ? lesson.dataset.right : wrong;
  if (right) reveal(lesson);
});

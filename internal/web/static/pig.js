// The server answers a choice with every move up to the next one. This plays
// those moves back one at a time, from scenes that the server has drawn.

const byId = (id) => document.getElementById(id);
const numberOf = (element) => Number(element?.dataset.number ?? 0);
let seen = numberOf(byId("pig-scene"));
let finish; // ends the playback, while there is one

function playBack(frames) {
  const [game, scene, skip] = ["pig-game", "pig-scene", "skip"].map(byId);
  const present = [...scene.childNodes];
  let timer;
  finish = () => {
    clearTimeout(timer);
    finish = undefined;
    if (document.activeElement === skip) game.querySelector(".pig-buttons button").focus();
    scene.replaceChildren(...present);
    game.classList.remove("playing");
    skip.hidden = true;
  };
  const advance = () => {
    const frame = frames.shift();
    if (!frame) return finish();
    scene.replaceChildren(frame.content.cloneNode(true));
    timer = setTimeout(advance, frame.dataset.mood ? 1000 : 520);
  };
  game.classList.add("playing");
  skip.hidden = false;
  advance();
}

document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.id === "again") seen = 0;
  else if (submitter?.form.matches(".pig-choice")) seen = submitter.form.elements.from.value - 1;
});

document.addEventListener("swapped", () => {
  finish?.();
  const scene = byId("pig-scene");
  const frames = [...document.querySelectorAll(".pig-frame")].filter((frame) => numberOf(frame) > seen);
  if (numberOf(scene) > seen) scene.classList.add("thrown");
  seen = numberOf(scene);
  if (frames.length) playBack(frames);
});

// A tap meant for the last position must not choose in one that is not yet shown.
document.addEventListener("click", (event) => {
  if (event.target.closest("#skip")) finish?.();
  else if (finish && event.target.closest(".pig-buttons")) event.preventDefault();
  else if (event.target.closest("#to-review")) (byId("comparison") ?? byId("review")).scrollIntoView();
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input, select, textarea")) return;
  if (event.key === "Escape") finish?.();
  else byId({ KeyR: "roll", KeyH: "hold" }[event.code])?.click();
});

// A student's progress in practice. It stays in the browser, under a key that
// names the version of its format.

const key = "strateg-progress-1";
const remembered = 300; // tasks, so that reloading one does not count it again

function load() {
  const empty = { solved: {}, streak: 0, best: 0, recent: [] };
  try {
    return { ...empty, ...JSON.parse(localStorage.getItem(key)) };
  } catch {
    return empty;
  }
}

function save(progress) {
  try {
    localStorage.setItem(key, JSON.stringify(progress));
  } catch {
    // Storage is switched off or full; practice goes on without it.
  }
}

// A task counts once, if it is solved before its answers are shown. Only one
// that is solved at the first try adds to the streak.
function count(progress, { name, seed, outcome }) {
  const task = `${name}/${seed}`;
  const before = progress.recent.find((entry) => entry.task === task)?.outcome;
  if (!outcome || before === "solved" || before === "revealed") return;
  if (outcome === "solved") progress.solved[name] = (progress.solved[name] ?? 0) + 1;
  if (!before) progress.streak = outcome === "solved" ? progress.streak + 1 : 0;
  progress.best = Math.max(progress.best, progress.streak);
  progress.recent = [...progress.recent.filter((entry) => entry.task !== task), { task, outcome }].slice(-remembered);
  save(progress);
}

function show() {
  const progress = load();
  const exercise = document.getElementById("exercise");
  if (exercise) count(progress, exercise.dataset);
  const tallies = { ...progress, solved: Object.values(progress.solved).reduce((a, b) => a + b, 0) };
  for (const tally of document.querySelectorAll("[data-tally]")) tally.textContent = tallies[tally.dataset.tally];
  for (const topic of document.querySelectorAll("[data-topic]")) {
    topic.querySelector("progress").value = topic.querySelector("[data-solved]").textContent = progress.solved[topic.dataset.topic] ?? 0;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.id !== "forget" || !confirm(target.dataset.confirm)) return;
  save({});
  show();
});
document.addEventListener("swapped", show);
addEventListener("pageshow", show);
show();

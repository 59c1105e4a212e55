// Aiming on the picture of a building. The fields x and y hold the aim, and the
// server judges the jump.

const byId = (id) => document.getElementById(id);
const clamp = (n, least, most) => Math.min(Math.max(n, least), most);

// side returns how one axis of the picture maps to windows.
function side(name) {
  const [first, last, step, cell] = byId("facade").dataset[name].split(" ").map(Number);
  return { first, last, step, perWindow: cell / step, field: byId(name) };
}
const sides = () => [side("x"), side("y")];

function drawAim() {
  const at = sides().map(({ first, last, perWindow, field: { valueAsNumber: n } }) => (n >= first && n <= last ? (n - first + 0.5) * perWindow : NaN));
  const inView = !at.some(Number.isNaN);
  byId("aim").setAttribute("visibility", inView ? "visible" : "hidden");
  if (inView) byId("aim").setAttribute("transform", `translate(${at.join(" ")})`);
}

function aim(choose) {
  sides().forEach((axis, i) => (axis.field.value = clamp(choose(axis, i), 0, Number(axis.field.max))));
  drawAim();
  byId("announcer").textContent = `${byId("x").value}, ${byId("y").value}`;
}

const nudge = (by, byCells) => aim(({ field, step }, i) => Number(field.value) + by[i] * (byCells ? step : 1));

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-nudge]");
  if (button) nudge(button.dataset.nudge.split(" "));
  if (event.target.id !== "windows") return;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(event.target.getScreenCTM().inverse());
  aim(({ first, last, perWindow }, i) => clamp(first + Math.floor([x, y][i] / perWindow), first, last));
  if ("direct" in byId("facade").dataset) byId("jump-form").requestSubmit();
});

document.addEventListener("input", ({ target }) => {
  if (target.closest("#jump-form")) drawAim();
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".heat-facade.aims") || event.ctrlKey || event.metaKey || event.altKey) return;
  const by = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (by) nudge(by, !event.shiftKey);
  else if ((event.key === "Enter" || event.key === " ") && !event.repeat) byId("jump-form").requestSubmit();
  else return;
  event.preventDefault();
});

// A step's words may be long. Scrolling its buttons to the top gives them the whole screen.
document.addEventListener("swapped", () => {
  const words = document.querySelector(".heat-walk #words [data-announce]");
  const barHeight = 70; // of the navigation at the foot of a phone
  if (words?.getBoundingClientRect().bottom > innerHeight - barHeight) document.querySelector(".heat-steps").scrollIntoView();
});

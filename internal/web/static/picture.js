// Files and pictures: choosing, dropping and pasting them, scaling pictures down
// before they are sent, the place in the queue, and the copy beside the text.
// The server keeps no picture, so the copy lives in this browser tab.

import { crop, newCanvas } from "./crop.js";
import { here, request } from "./host.js";

const maxPixels = 6e6; // small print on a whole page is still legible
const maxBytes = 2 * 2 ** 20; // of a picture that is sent as it is
const storageKey = "strateg-pictures";

const byId = (id) => document.getElementById(id);
const isBusy = () => document.documentElement.hasAttribute("aria-busy");
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The pictures last sent, as data addresses, and the tasks that were read from
// them. While `following` is set, the next task to be shown is one of those.
let sent = { pictures: [], tasks: [], following: false };
try {
  sent = JSON.parse(sessionStorage.getItem(storageKey)) ?? sent;
} catch {
  // Storage is switched off; the pictures then last until the page is loaded again.
}

function remember(change) {
  sent = { ...sent, ...change };
  try {
    sessionStorage.removeItem(storageKey); // lest older pictures outlive a failure
    sessionStorage.setItem(storageKey, JSON.stringify(sent));
  } catch {
    // As above, or storage is full.
  }
}

// draw returns a picture, scaled down if it is large, or null if the browser cannot show it.
async function draw(address) {
  const image = Object.assign(new Image(), { src: address });
  try {
    await image.decode();
  } catch {
    return null;
  }
  const scale = Math.min(1, Math.sqrt(maxPixels / (image.naturalWidth * image.naturalHeight)));
  const canvas = newCanvas(image.naturalWidth * scale, image.naturalHeight * scale);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { canvas, isScaled: scale < 1 };
}

// A piece is a file to send and, if it is a picture, its canvas. It has no file
// if the canvas is to be sent instead.
async function pieceOf(file) {
  if (!file.type.startsWith("image/")) return { file };
  const address = URL.createObjectURL(file);
  const drawn = await draw(address);
  URL.revokeObjectURL(address);
  if (!drawn) return { file };
  const isFit = !drawn.isScaled && file.size <= maxBytes && /png|jpeg|webp/.test(file.type);
  return { canvas: drawn.canvas, file: isFit ? file : null };
}

async function sentPieces() {
  const drawn = await Promise.all(sent.pictures.map(draw));
  return drawn.filter(Boolean).map(({ canvas }) => ({ canvas }));
}

async function fileOf({ file, canvas }) {
  if (file) return file;
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  return new File([blob], "picture.jpg", { type: blob.type });
}

// cropped lets the user crop each picture. It returns null if they cancel.
async function cropped(pieces) {
  const done = [];
  for (const [i, piece] of pieces.entries()) {
    const canvas = piece.canvas && (await crop(piece.canvas, pieces.length > 1 ? `${i + 1} / ${pieces.length}` : ""));
    if (piece.canvas && !canvas) return null;
    done.push(canvas ? { canvas } : piece);
  }
  return done;
}

async function send(form, pieces) {
  if (!pieces?.length) return;
  const notice = form.querySelector(".reading");
  const files = await Promise.all(pieces.map(fileOf));
  if (files.reduce((sum, file) => sum + file.size, 0) > notice.dataset.most * 2 ** 20) {
    byId("toast").textContent = notice.dataset.tooLarge;
    return;
  }
  const pictures = pieces.filter((piece) => piece.canvas).map((piece) => piece.canvas.toDataURL("image/jpeg", 0.88));
  remember({ pictures, tasks: [], following: true });

  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  const field = form.querySelector("input[name=file]");
  const ticket = Object.assign(document.createElement("input"), { type: "hidden", name: "ticket", value: Math.random().toString(36).slice(2) });
  field.files = transfer.files;
  form.append(ticket);
  form.classList.add("uploading");
  form.requestSubmit();
  field.value = ""; // it has been sent, and must not go again with typed text
  ticket.remove();
  await showPlace(notice, ticket.value);
  form.classList.remove("uploading");
}

// showPlace tells the user their place in the server's queue, until the answer comes.
async function showPlace(notice, ticket) {
  const words = notice.querySelector("span");
  const hasQueue = getComputedStyle(notice.querySelector(".server-only")).display !== "none";
  notice.scrollIntoView({ block: "nearest" });
  for (await pause(700); isBusy() && notice.isConnected; await pause(1000)) {
    if (!hasQueue) continue;
    const { place } = await request(`/queue/${ticket}`).then((answer) => answer.json()).catch(() => ({}));
    const text = place ? `${notice.dataset.waiting} ${place}` : notice.dataset.reading;
    if (words.textContent !== text) words.textContent = text;
  }
  words.textContent = notice.dataset.reading;
}

const shownPicture = () => (byId("picture")?.hidden === false ? byId("picture") : null);

// take reads new files: as a new task on the first page, and elsewhere as more of this one.
async function take(files) {
  const pieces = await Promise.all(files.map(pieceOf));
  if (byId("compose")) return send(byId("compose"), byId("crop-first").checked ? await cropped(pieces) : pieces);
  return send(shownPicture().querySelector("form"), [...(await sentPieces()), ...pieces]);
}

function receive(event, files) {
  if (!files.length || !(byId("compose") || shownPicture())) return;
  event.preventDefault();
  take([...files]);
}

document.addEventListener("change", (event) => {
  if (!event.target.matches("[data-upload]")) return;
  receive(event, event.target.files);
  event.target.value = "";
});
document.addEventListener("drop", (event) => receive(event, event.dataTransfer.files));
document.addEventListener("paste", (event) => {
  // Word puts a picture of the text beside the text itself.
  if (!event.clipboardData.getData("text/plain")) receive(event, event.clipboardData.files);
});
document.addEventListener("dragover", (event) => {
  if (!(byId("compose") || shownPicture()) || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  byId("compose")?.classList.add("dragging");
});
for (const name of ["dragleave", "drop"]) document.addEventListener(name, () => byId("compose")?.classList.remove("dragging"));

document.addEventListener("click", async ({ target }) => {
  if (target.matches(".shots img")) target.parentElement.classList.toggle("zoomed");
  if (target.closest("[data-rival]")) swapRival(target.closest("[data-rival]"));
  if (target.closest("#crop-again")) send(target.closest("form"), await cropped(await sentPieces()));
});

// swapRival trades a doubtful word for its other reading, so that a second tap undoes it.
function swapRival(button) {
  const field = byId(button.dataset.rival);
  const other = button.querySelector("b");
  [field.value, other.textContent] = [other.textContent, field.value];
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// A correction of the text leads to another task from the same pictures.
document.addEventListener("submit", ({ target }) => {
  const isCorrection = shownPicture() && target.method === "post" && target.id !== "compose";
  if (isCorrection) remember({ following: true });
});

// showPictures puts the pictures beside the text that was read from them.
function showPictures() {
  const card = byId("picture");
  const task = here().pathname.match(/\/task\/([^/]+)/)?.[1];
  const isOurs = sent.following || !task || sent.tasks.includes(task);
  if (!card || !isOurs || !sent.pictures.length) {
    if (sent.following) remember({ following: false });
    return;
  }
  // Before a task is chosen or confirmed, the page has no address of its own.
  const isFinal = task && byId("source") && !byId("doubts");
  remember({ following: !isFinal, tasks: [...new Set([...sent.tasks, task])] });
  const shots = card.querySelector(".shots");
  shots.replaceChildren(...sent.pictures.map((src) => Object.assign(new Image(), { src, alt: shots.dataset.alt })));
  card.hidden = false;
}
document.addEventListener("swapped", showPictures);
showPictures();

// The dialog in which a picture is cropped and turned, by pointer or keyboard.
// The frame is kept as shares of the picture, so it does not depend on the screen.

const smallest = 0.05;
const wholePicture = () => ({ left: 0, top: 0, right: 1, bottom: 1 });
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export function newCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width: Math.max(Math.round(width), 1), height: Math.max(Math.round(height), 1) });
}

// turned returns a canvas after a quarter turn clockwise.
function turned(picture) {
  const canvas = newCanvas(picture.height, picture.width);
  const pen = canvas.getContext("2d");
  pen.translate(canvas.width, 0);
  pen.rotate(Math.PI / 2);
  pen.drawImage(picture, 0, 0);
  return canvas;
}

function cut(picture, frame) {
  const canvas = newCanvas((frame.right - frame.left) * picture.width, (frame.bottom - frame.top) * picture.height);
  canvas.getContext("2d").drawImage(picture, -Math.round(frame.left * picture.width), -Math.round(frame.top * picture.height));
  return canvas;
}

// moved returns the frame with some of its edges moved. With all four, it keeps its size.
function moved(frame, edges, dx, dy) {
  const next = { ...frame };
  for (const [low, high, step] of [["left", "right", dx], ["top", "bottom", dy]]) {
    if (edges.includes(low) && edges.includes(high)) {
      const shift = clamp(step, -frame[low], 1 - frame[high]);
      next[low] += shift;
      next[high] += shift;
    } else if (edges.includes(low)) {
      next[low] = clamp(frame[low] + step, 0, frame[high] - smallest);
    } else {
      next[high] = clamp(frame[high] + step, frame[low] + smallest, 1);
    }
  }
  return next;
}

// crop shows a canvas in the dialog. It resolves to the part that the user chose,
// or to null if they cancelled. The count says which picture of several this is.
export function crop(picture, count) {
  const dialog = document.getElementById("cropper");
  const view = dialog.querySelector("canvas");
  const outline = dialog.querySelector(".crop-frame");
  const listeners = new AbortController();
  const on = (element, name, listener) => element.addEventListener(name, listener, { signal: listeners.signal });
  let frame = wholePicture();
  let drag = null;

  function draw() {
    const scale = Math.min(1, 1200 / Math.max(picture.width, picture.height));
    const width = (view.width = Math.round(picture.width * scale));
    const height = (view.height = Math.round(picture.height * scale));
    const pen = view.getContext("2d");
    pen.drawImage(picture, 0, 0, width, height);
    // What is outside the frame is dimmed.
    pen.rect(0, 0, width, height);
    pen.rect(frame.left * width, frame.top * height, (frame.right - frame.left) * width, (frame.bottom - frame.top) * height);
    pen.fillStyle = "#0009";
    pen.fill("evenodd");
    outline.style.inset = [frame.top, 1 - frame.right, 1 - frame.bottom, frame.left].map((share) => `${100 * share}%`).join(" ");
  }

  on(outline, "pointerdown", (event) => {
    event.target.setPointerCapture(event.pointerId);
    drag = { x: event.clientX, y: event.clientY, frame, edges: event.target.dataset.edges };
  });
  on(outline, "pointermove", (event) => {
    if (!drag) return;
    frame = moved(drag.frame, drag.edges, (event.clientX - drag.x) / view.clientWidth, (event.clientY - drag.y) / view.clientHeight);
    draw();
  });
  on(outline, "lostpointercapture", () => (drag = null));
  on(outline, "keydown", (event) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    const step = event.shiftKey ? 0.1 : 0.02;
    frame = moved(frame, event.target.dataset.edges, way[0] * step, way[1] * step);
    draw();
  });
  on(document.getElementById("crop-turn"), "click", () => {
    picture = turned(picture);
    frame = { left: 1 - frame.bottom, top: frame.left, right: 1 - frame.top, bottom: frame.right };
    draw();
  });

  dialog.querySelector("[data-count]").textContent = count;
  draw();
  dialog.showModal();
  return new Promise((resolve) => {
    function finish(result) {
      listeners.abort();
      dialog.close();
      resolve(result);
    }
    on(document.getElementById("crop-done"), "click", () => finish(cut(picture, frame)));
    on(document.getElementById("crop-cancel"), "click", () => finish(null));
    on(dialog, "cancel", () => finish(null)); // Escape, or the phone's Back
  });
}

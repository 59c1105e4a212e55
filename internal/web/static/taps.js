// A double tap is one move. The answer to the first tap can come back sooner than
// the second lands, which would then press whatever the new page has in that place.

const root = document.documentElement;
const doubleTapTime = 350; // milliseconds
const fingerWidth = 48; // pixels
let lastTap;

// data-moved on the root is the time of the tap that made the last move.
function repeatsMove(tap) {
  const soon = tap.timeStamp - Number(root.dataset.moved) < doubleTapTime;
  return soon && Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < fingerWidth;
}

function onTap(tap) {
  if (repeatsMove(tap)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else {
    lastTap = tap;
    delete root.dataset.moved;
  }
}

function onSubmit({ target }) {
  if (lastTap && target.getAttribute("method") === "post") root.dataset.moved = lastTap.timeStamp;
}

addEventListener("click", onTap, { capture: true });
addEventListener("submit", onSubmit, { capture: true });
addEventListener("keydown", () => delete root.dataset.moved, { capture: true }); // each key press is meant

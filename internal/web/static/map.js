// A map that is wider than the screen opens on its last answer.

function showAnswers() {
  for (const map of document.querySelectorAll(".doc-pinning")) {
    const ring = [...map.querySelectorAll(".doc-ring")].at(-1);
    if (!ring) continue;
    const offset = ring.getBoundingClientRect().left - map.getBoundingClientRect().left;
    map.scrollLeft += offset - map.clientWidth / 2;
  }
}

document.addEventListener("swapped", showAnswers);
showAnswers();

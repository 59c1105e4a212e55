// A short message at the foot of the screen.

export const toast = document.getElementById("toast");
let timer;

export function tell(message, milliseconds = 30000) {
  toast.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ""), milliseconds);
}

toast.addEventListener("click", () => (toast.textContent = ""));

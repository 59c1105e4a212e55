// Runs before the first page is drawn, to keep the wrong theme or page from flashing.

try {
  const { theme } = JSON.parse(localStorage.getItem("strateg-settings")) ?? {};
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is switched off.
}
if (/^#\/[^?]/.test(location.hash)) document.documentElement.classList.add("opening");

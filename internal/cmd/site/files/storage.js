// Small things that the site keeps between visits. Where storage is switched off
// or full, they last only as long as the page.

const unsaved = new Map();

export function load(key, fallback) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

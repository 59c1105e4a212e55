// How the pages reach the app and name their addresses, where a server runs it.
// The static site puts a module of its own, with the same exports, in this one's place.

// here returns the app's address of this page.
export const here = () => new URL(location.href);

// hrefOf returns what the browser must open to show an address of the app.
export const hrefOf = (address) => new URL(address, here()).href;

// addressOf is the reverse of hrefOf, for a link or a form that the page must follow
// itself. It returns null for one that is left to the browser.
export function addressOf(element, href) {
  return element.hasAttribute("data-swap") ? new URL(href, here()) : null;
}

// request is fetch for an address of the app.
export const request = (address, options) => fetch(address, options);

// adapt makes a page that was fetched fit to be shown.
export function adapt(page, address) {}

// remember keeps a setting that the app reads from a cookie.
export function remember(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

// needsPage is true if the document is not yet the page that its address names.
export const needsPage = false;

// A link made by the static site has its address in the fragment.
if (/^#\/(?![/\\])/.test(location.hash)) {
  const address = new URL(location.hash.slice(1), location.origin);
  if (address.origin === location.origin) location.replace(address);
}

// Addresses, which are a path and a query, as the server knows them and as each page shows them.

/** The `lang` that the page was opened with. */
export const chosenLanguage = new URLSearchParams(location.search).get("lang");

/** What the browser's address opens, on either page. */
export function currentAddress() {
  return (location.pathname.replace(/^\/text(?=\/|$)/, "") || "/") + location.search;
}

/**
 * Where the main page opens `address`.
 * @param {string} address
 */
export function onMainPage(address) {
  const url = new URL(address, location.origin);
  if (chosenLanguage) url.searchParams.set("lang", chosenLanguage);
  return url.pathname + url.search;
}

/**
 * Where the text-only page opens `address`.
 * @param {string} address
 */
export function onTextPage(address) {
  return `/text${onMainPage(address).replace(/^\/(?=\?|$)/, "")}`;
}

// Addresses, which are a path and a query, as the server knows them and as each page shows them.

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
  // The link's language is carried along for as long as it is the one in force.
  const asked = new URLSearchParams(location.search).get("lang");
  const isOverruled = /^e[ns]$/.test(asked ?? "") && asked !== document.documentElement.lang;
  if (asked && !isOverruled) url.searchParams.set("lang", asked);
  return url.pathname + url.search;
}

/**
 * Where the text-only page opens `address`.
 * @param {string} address
 */
export function onTextPage(address) {
  return `/text${onMainPage(address).replace(/^\/(?=\?|$)/, "")}`;
}

/**
 * Goes on at the same address of another site. Only a move that the player has asked for can be undone with Back.
 * @param {{site: string, form: string | null}} redirect
 */
export function follow({ site, form }) {
  const url = Object.assign(new URL(site), {
    pathname: location.pathname,
    search: location.search,
  });
  if (!form) return location.replace(url);
  url.searchParams.set("form", form);
  location.assign(url);
}

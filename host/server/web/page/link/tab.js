// The id by which the server knows a reloaded tab, and ends its earlier connection.
//
// A duplicated tab gets a copy of `sessionStorage`. So the id is there only between one page and the next, and a
// duplicate, finding none, makes its own. Where storage is blocked, a reload cannot end the connection before it.

import { withStorage } from "../dom.js";

/** `crypto.randomUUID` is missing on plain http. */
const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");

export const tabId = withStorage(() => sessionStorage.getItem("tab")) ?? fresh;

const takeOut = () => withStorage(() => sessionStorage.removeItem("tab"));
const putBack = () => withStorage(() => sessionStorage.setItem("tab", tabId));
takeOut();
addEventListener("pageshow", takeOut);
addEventListener("pagehide", putBack);
// A browser freezes a tab before it discards it, and then sends no `pagehide`.
document.addEventListener("resume", takeOut);
document.addEventListener("freeze", putBack);

// Sends a game's file to the server: one that is dropped anywhere on the page, or chosen with a button.

import { h, wellFormed } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";

/** @import { Send } from "../protocol.js" */

/** In base64 this is the most that the server takes in one message. */
const PART_BYTES = 12 * 1024;
const LONGEST_NAME = 120;

/** @type {Send} */
let send;
/** @type {{file: File, offset: number} | undefined} What has yet to be sent. */
let rest;

/** @param {Send} toServer */
export function takeDrops(toServer) {
  send = toServer;
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const show = (/** @type {boolean} */ isOver) =>
    document.body.setAttribute("data-drop", isOver ? say("dropHere") : "");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    show(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || show(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    // The browser would leave the page, to show the file.
    event.preventDefault();
    show(false);
    upload(event.dataTransfer?.files[0]);
  });
}

/** Sends the next part, which the server has asked for. */
export async function sendMore() {
  const sending = rest;
  if (!sending) return;
  const { file, offset } = sending;
  sending.offset += PART_BYTES;
  // A folder cannot be read. The server then says that it is no game.
  const part = await file
    .slice(offset, sending.offset)
    .arrayBuffer()
    .catch(() => undefined);
  if (sending !== rest) return;
  const bytes = btoa(String.fromCharCode(...new Uint8Array(part ?? new ArrayBuffer(0))));
  const name = wellFormed(file.name.slice(-LONGEST_NAME));
  send({ type: "file", name, size: part ? file.size : 0, offset, bytes });
}

/** Opens the browser's own dialog, for those who cannot drag. */
export function chooseFile() {
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => upload(input.files?.[0]));
  input.click();
}

/** What invites a file, in a menu. */
export function dropZone() {
  const button = h(
    "button",
    { class: "primary", click: chooseFile },
    icon("upload"),
    say("upload"),
  );
  return h("section", { class: "drop-zone" }, button, h("p", {}, say("dropHelp")));
}

/** @param {File | undefined} file */
function upload(file) {
  rest = file && { file, offset: 0 };
  sendMore();
}

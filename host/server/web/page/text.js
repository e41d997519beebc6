// The text-only page: line mode, for a screen reader.

import { VERBATIM, h, setText, wellFormed } from "./dom.js";
import { currentAddress, onMainPage, onTextPage } from "./link/address.js";
import { Connection } from "./link/connection.js";
import { say, speak } from "./words.js";

/** @import { ServerMessage } from "./protocol.js" */

/** The most pieces of output that the log keeps. */
const LONGEST_LOG = 1000;

const log = h("div", { id: "log", role: "log", tabindex: 0 });
const label = h("label", { for: "line" });
const input = h("input", { id: "line", autocomplete: "off", ...VERBATIM });
const button = h("button");
const fullPage = h("a", { href: onMainPage(currentAddress()) });
document.body.append(
  h("header", {}, h("h1", {}, "ficha"), h("nav", {}, fullPage)),
  h("main", {}, log, h("form", { submit }, label, input, button)),
);

/** Whether the server's present question has a secret answer. */
let asksSecret = false;
/** Whether the field is for a question that was lost with its connection. It must answer no other. */
let isOrphaned = false;

const connection = new Connection({
  lines: true,
  receive: (messages) => messages.forEach(receive),
  onClose() {
    isOrphaned ||= asksSecret || input.value !== "";
    asksSecret = false;
  },
});

/** @param {ServerMessage} message */
function receive(message) {
  if (message.type === "print") {
    print(message.text);
    // "Start again" had the focus, and is about to go.
    if (document.activeElement?.matches("body, #notice *")) input.focus();
  } else if (message.type === "secret") {
    asksSecret = message.hidden;
    if (!isOrphaned) setSecret(asksSecret);
  } else if (message.type === "place") {
    speak(message.language ?? "");
    putIntoWords();
    history.replaceState(null, "", onTextPage(message.address));
    fullPage.href = onMainPage(message.address);
  }
}

function putIntoWords() {
  log.setAttribute("aria-label", say("log"));
  setText(label, say(input.type === "password" ? "secret" : "answer"));
  setText(button, say("send"));
  setText(fullPage, say("fullPage"));
}

/** @param {string} text */
function print(text) {
  log.append(h("span", {}, text));
  if (log.childElementCount > LONGEST_LOG) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

/** @param {boolean} isSecret */
function setSecret(isSecret) {
  // What was typed unseen must not come into sight.
  if (input.type === "password" && !isSecret) input.value = "";
  input.type = isSecret ? "password" : "text";
  putIntoWords();
}

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  if (!connection.isOpen) return;
  if (isOrphaned) {
    isOrphaned = false;
    print(`\n${say("notSent")}\n`);
    setSecret(asksSecret);
  } else {
    connection.send({ type: "line", text: wellFormed(input.value) });
    print(input.type === "password" ? "\n" : `${input.value}\n`);
  }
  input.value = "";
  input.focus();
}

putIntoWords();
input.focus();
connection.open();

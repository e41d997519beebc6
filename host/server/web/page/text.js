// The text-only page: line mode, for a screen reader.

import { currentAddress, onMainPage, onTextPage } from "./address.js";
import { Connection } from "./connection.js";
import { element, wellFormed } from "./dom.js";
import { browserLanguage, say, speak } from "./words.js";

/** The most pieces of output that the log keeps. */
const LONGEST_LOG = 1000;

const log = element("log", HTMLElement);
const label = element("label", HTMLLabelElement);
const input = element("line", HTMLInputElement);
const fullPage = element("full-page", HTMLAnchorElement);

/** Whether the server's present question has a secret answer. */
let asksSecret = false;
/** Whether the field is for a question that was lost with its connection. It must answer no other. */
let isOrphaned = false;

const connection = new Connection(
  () => null,
  (message) => {
    if (message.type === "print") {
      print(message.text);
      // "Start again" had the focus, and is gone.
      if (document.activeElement?.closest("[hidden]")) input.focus();
    } else if (message.type === "secret") {
      asksSecret = message.hidden;
      if (!isOrphaned) setSecret(asksSecret);
    } else if (message.type === "outline") {
      speak(message.language);
      history.replaceState(null, "", onTextPage(message.address));
      fullPage.href = onMainPage(message.address);
    }
  },
  () => {
    isOrphaned ||= asksSecret || input.value !== "";
    asksSecret = false;
  },
);

/** @param {string} text */
function print(text) {
  log.append(Object.assign(document.createElement("span"), { textContent: text }));
  if (log.childElementCount > LONGEST_LOG) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

/** @param {boolean} isSecret */
function setSecret(isSecret) {
  // What was typed unseen must not come into sight.
  if (input.type === "password" && !isSecret) input.value = "";
  input.type = isSecret ? "password" : "text";
  label.dataset.word = isSecret ? "secret" : "answer";
  label.textContent = say(isSecret ? "secret" : "answer");
}

element("form", HTMLFormElement).addEventListener("submit", (event) => {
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
});

fullPage.href = onMainPage(currentAddress());
element("home", HTMLAnchorElement).href = onTextPage("/");
speak(browserLanguage());
connection.open();

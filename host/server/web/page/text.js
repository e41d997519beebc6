// The text-only page: line mode, for a screen reader.

import { currentAddress, onMainPage, onTextPage } from "./address.js";
import { Connection } from "./connection.js";
import { element } from "./dom.js";
import { browserLanguage, say, speak } from "./words.js";

/** The most pieces of output that the log keeps. */
const LONGEST_LOG = 1000;

const log = element("log", HTMLElement);
const label = element("label", HTMLLabelElement);
const input = element("line", HTMLInputElement);
const fullPage = element("full-page", HTMLAnchorElement);

const connection = new Connection(
  () => null,
  (message) => {
    if (message.type === "print") {
      print(message.text);
      // "Start again" had the focus, and is gone.
      if (document.activeElement?.closest("[hidden]")) input.focus();
    } else if (message.type === "secret") {
      setSecret(message.hidden);
    } else if (message.type === "outline") {
      speak(message.language);
      history.replaceState(null, "", onTextPage(message.address));
      fullPage.href = onMainPage(message.address);
    }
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
  connection.send({ type: "line", text: input.value.toWellFormed() });
  print(input.type === "password" ? "\n" : `${input.value}\n`);
  input.value = "";
  input.focus();
});

fullPage.href = onMainPage(currentAddress());
element("home", HTMLAnchorElement).href = onTextPage("/");
speak(browserLanguage());
connection.open();

// A dialog over a match. `<dialog>` would do this, but Safari 15 lacks it.

import { isTouch } from "../device.js";
import { VERBATIM, fill, h, onChange, wellFormed } from "../dom.js";
import { focusable, followArrow } from "../focus.js";
import { icon } from "../icons.js";
import { shareButton } from "../link/share.js";
import { noticeOf } from "../menu/blocks.js";
import { say } from "../words.js";
import { confetti, endingOf, summaryOf } from "./ending.js";
import { spanOf } from "./panels.js";

/** @import { Child } from "../dom.js" */
/** @import { Icon } from "../icons.js" */
/** @import { Command, Dialog, Links, Notice } from "../protocol.js" */

/** A dialog that opens by itself offers no choice until the keys and taps that were meant for the match have stopped. */
const GUARD_MS = { first: 700, afterKey: 400 };
/** The longest that an end screen waits for the figures that it would cover. */
const LONGEST_FINALE_MS = 3000;
/** After a match, these come first, as what most people want. */
const GOING_ON = ["next", "rematch", "restart"];
/** @type {Record<string, Icon>} */
const ICONS = {
  resume: "play",
  next: "play",
  help: "help",
  hint: "hint",
  rewind: "rewind",
  restart: "restart",
  rematch: "restart",
  offer_restart: "restart",
  replay: "history",
  leave: "back",
};

export class DialogBox {
  element = h("div", { class: "backdrop", hidden: true });
  #text = h("div", { class: "text", tabindex: -1 });
  #choices = h("fieldset", { class: "choices" });
  #notice = h("div", { role: "status" });
  #name = h("input", { ...VERBATIM, autocomplete: "nickname", "aria-labelledby": "dialog-title" });
  #box = h("form", {
    class: "dialog",
    role: "dialog",
    "aria-modal": "true",
    "aria-labelledby": "dialog-title",
    tabindex: -1,
  });
  /** @type {number | undefined} Set while it is guarded. */
  #guard;
  /** @type {number | undefined} */
  #finale;
  #command;
  #onPutAside;

  /**
   * @param {Dialog} dialog
   * @param {object} match
   * @param {(command: Command) => void} match.command
   * @param {() => void} match.putAside hides it, to show the last position
   * @param {number} match.restsAt when the figures come to rest
   * @param {Child} match.help
   */
  constructor(dialog, { command, putAside, restsAt, help }) {
    this.dialog = dialog;
    this.#command = command;
    this.#onPutAside = putAside;
    const { kind, title } = dialog;
    const { over, ask_name, hand_over } = typeof kind === "object" ? kind : {};
    const isAtEnd = over !== undefined || ask_name !== undefined;
    this.#name.value = ask_name ?? "";
    this.#box.addEventListener("submit", (event) => event.preventDefault());
    this.#box.classList.toggle("long", kind === "help" || kind === "fault");
    this.#box.classList.toggle("won", over?.is_won ?? false);
    this.element.classList.toggle("at-end", isAtEnd);
    fill(
      this.#box,
      h("h2", { id: "dialog-title" }, title),
      this.#text,
      this.#notice,
      this.#choices,
    );
    fill(this.element, over?.is_won && confetti(), this.#box);
    if (kind === "help") this.#text.before(h("div", { class: "text" }, help));

    const appear = () => {
      this.#finale = undefined;
      this.element.hidden = false;
      if (isAtEnd || hand_over !== undefined) this.#beginGuard(GUARD_MS.first);
      else this.focus();
    };
    const wait = isAtEnd ? Math.min(restsAt - performance.now(), LONGEST_FINALE_MS) : 0;
    if (wait > 0) this.#finale = setTimeout(appear, wait);
    else queueMicrotask(appear);
  }

  /**
   * @param {Dialog} dialog
   * @param {Links} links
   * @param {Notice | null} notice
   */
  show(dialog, links, notice) {
    this.dialog = dialog;
    this.#showText(dialog.kind, dialog.text);
    this.#showChoices(dialog.choices, links);
    this.#showNotice(notice);
  }

  close() {
    clearTimeout(this.#guard);
    clearTimeout(this.#finale);
    this.element.remove();
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    if (this.#finale !== undefined) return;
    if (this.#guard !== undefined) return this.#beginGuard(GUARD_MS.afterKey);
    const all = focusable(this.#box);
    const [first, last] = event.shiftKey
      ? [all[all.length - 1], all[0]]
      : [all[0], all[all.length - 1]];
    const isOutside = !all.some((each) => each === event.target);
    if (event.key === "Tab" && (event.target === last || isOutside)) {
      event.preventDefault();
      first?.focus();
    } else if (event.key === "Escape" && !event.repeat && this.dialog.escape) {
      this.#command(this.dialog.escape);
    } else if (this.dialog.choices.length > 1) {
      followArrow(this.#box, event);
    }
  }

  /**
   * Makes the first of these choices that it offers.
   * @param {string[]} commands
   */
  choose(...commands) {
    const offered = this.dialog.choices.find(({ command }) =>
      commands.some((each) => each === command),
    );
    if (offered && this.#guard === undefined && !this.element.hidden)
      this.#command(offered.command);
  }

  /** A phone would open its keyboard over the result, so there the name waits for a tap. */
  focus() {
    const first = focusable(this.#choices).find((each) => !isTouch || each !== this.#name);
    (first ?? this.#box).focus({ preventScroll: true });
    if (first === this.#name) this.#name.select();
  }

  /** @param {number} milliseconds */
  #beginGuard(milliseconds) {
    this.#choices.disabled = true;
    this.#box.focus({ preventScroll: true });
    clearTimeout(this.#guard);
    this.#guard = setTimeout(() => {
      this.#guard = undefined;
      this.#choices.disabled = false;
      this.focus();
    }, milliseconds);
  }

  #showText = onChange((/** @type {Dialog["kind"]} */ kind, /** @type {Dialog["text"]} */ text) => {
    const { over, ask_name, hand_over } = typeof kind === "object" ? kind : {};
    const lines = text.filter(([words]) => words).map((span) => h("p", {}, spanOf(span)));
    if (over) fill(this.#text, endingOf(over));
    else if (ask_name !== undefined) fill(this.#text, summaryOf(text[0][0]), lines.slice(-1));
    else if (hand_over !== undefined && isTouch)
      fill(this.#text, h("p", {}, say("handOver", hand_over)));
    else fill(this.#text, lines);
    // A long text scrolls, by the keys too.
    this.#text.tabIndex = this.#box.matches(".long") || over ? 0 : -1;
  });

  #showChoices = onChange(
    (/** @type {Dialog["choices"]} */ choices, /** @type {Links} */ links) => {
      const { kind } = this.dialog;
      const isOver = typeof kind === "object" && kind.over !== undefined;
      const rank = (/** @type {Command} */ command) =>
        isOver && GOING_ON.includes(String(command)) ? 0 : 1;
      const sorted = [...choices].sort((one, other) => rank(one.command) - rank(other.command));
      const buttons = sorted.map(({ command, label }, at) => {
        const isName = typeof command === "object" && "give_name" in command;
        const click = () =>
          this.#command(isName ? { give_name: wellFormed(this.#name.value) } : command);
        const sign = ICONS[String(command)];
        const attributes = {
          class: at === 0 && "primary",
          type: isName ? "submit" : "button",
          click,
        };
        return [isName && this.#name, h("button", attributes, sign && icon(sign), label)];
      });
      const hadFocus = this.#choices.contains(document.activeElement);
      const { share, download } = isOver || kind === "pause" ? links : {};
      fill(
        this.#choices,
        buttons.flat(),
        (isOver || share) &&
          h(
            "div",
            { class: "lesser" },
            isOver &&
              h(
                "button",
                { class: "quiet", type: "button", click: this.#onPutAside },
                say("seeBoard"),
              ),
            share && shareButton(share, "quiet"),
            download &&
              h(
                "a",
                { class: "button quiet", href: download, download: true },
                icon("download"),
                say("download"),
              ),
          ),
      );
      if (hadFocus) this.focus();
    },
  );

  #showNotice = onChange((/** @type {Notice | null} */ notice) => {
    fill(this.#notice, notice && noticeOf(notice));
  });
}

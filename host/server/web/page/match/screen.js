// A match: joins its parts, and decides which of them a key or a gamepad's button is for.

import { isChord, isTouch } from "../device.js";
import { fill, h, onChange, setText } from "../dom.js";
import { DIRECTIONS } from "../focus.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { Controls } from "./controls.js";
import { DialogBox } from "./dialog.js";
import { Gestures } from "./gestures.js";
import { Header } from "./header.js";
import { helpOf } from "./help.js";
import { HOST_KEYS, Keyboard } from "./keyboard.js";
import { Pad } from "./pad.js";
import { PromptForm } from "./prompt.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";

/** @import { PadEvent } from "../gamepad.js" */
/** @import { Command, Info, Match, Send, ViewChange } from "../protocol.js" */

/** The dialogs that cover nothing, so that input still reaches the game. */
const OPEN = ["ready", "last_look"];
/** A gamepad's buttons for the actions that have no arrow, in their order. */
const ACTION_BUTTONS = ["A", "B", "X", "Y", "L1", "R1", "L2", "R2"];

export class MatchScreen {
  /** @type {Match | undefined} */
  #state;
  /** @type {DialogBox | undefined} */
  #box;
  /** True if the end screen has been put aside, to show the last position. */
  #isAside = false;
  /** It has the focus while there is no field, and a screen reader then leaves the keys to the game. */
  #keys = h("div", {
    class: "unseen",
    role: "application",
    tabindex: 0,
    "aria-label": say("board"),
  });
  #cursorWords = h("p", { class: "unseen", "aria-live": "polite" });
  #info;
  #send;
  #header;
  #stage;
  #controls;
  #pad;
  #gestures;
  #prompt;
  #keyboard;
  #status;
  #play;

  /**
   * @param {Info} info
   * @param {Send} send
   */
  constructor(info, send) {
    this.#info = info;
    this.#send = send;
    this.#header = new Header(info, send);
    this.#stage = new Stage(info.is_real_time, info.seats.length === 1);
    this.#controls = new Controls(info, send);
    this.#pad = new Pad(this.#controls, info);
    this.#gestures = new Gestures(this.#stage, this.#controls, info, send);
    this.#prompt = new PromptForm(send);
    this.#keyboard = new Keyboard(this.#controls, this.#prompt, send);
    this.#status = new Status(this.#controls, this.#command);
    fill(this.#stage.extras, this.#status.element, this.#prompt.element, this.#pad.inline);
    const { first, second } = this.#pad;
    const main = h("main", {}, this.#keys, this.#cursorWords, this.#stage.element, first, second);
    this.#play = h("div", { class: "play" }, this.#header.element, main);
    this.element = h("div", {}, this.#play);
  }

  close() {
    this.#controls.forget();
    this.#gestures.cancel();
    this.#prompt.clear();
    this.#box?.close();
    this.#stage.close();
  }

  /**
   * @param {ViewChange} change
   * @param {number} time
   */
  showView(change, time) {
    const stage = this.#stage;
    stage.show(change, time, this.#info.tick_rate);
    if (change.pointing) {
      this.#pad.show(change.pointing.needless_actions);
      stage.element.classList.toggle("steered", this.#gestures.steers);
      stage.element.classList.toggle("pointed", change.pointing.prompt !== null);
    }
    const cursor = change.focus && stage.view.focusOf(0, "Cursor");
    if (cursor) setText(this.#cursorWords, stage.frames[0]?.reader?.describe(cursor) ?? "");
    if (this.#state && (change.pointing || change.turn)) this.#showQuestion(this.#state);
  }

  /** @param {Match} state */
  show(state) {
    this.#state = state;
    this.#controls.follow(state);
    this.#header.showMatch(state);
    const { is_real_time, seats } = this.#info;
    this.#header.asksBeforeLeaving =
      is_real_time && seats.length > 0 && !state.can_pause && !state.dialog;
    this.#status.show(state);
    this.#stage.showMessages(state.messages);
    this.#stage.setHinted(state.hint?.Ready?.[1].cells ?? []);
    this.#showDialog(state);
    this.#showQuestion(state);
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    const [state, box] = [this.#state, this.#box];
    if (!state) return;
    if (box) return this.#keyInDialog(box, event);
    const kind = state.dialog?.kind;
    const isChoosing = event.target instanceof Element && event.target.matches("a, button");
    if (kind === "last_look" && event.key === "Enter" && !isChoosing) {
      event.preventDefault();
      return event.repeat || this.#command("hand_over");
    }
    const { active } = this.#stage.view;
    const rules = { active, retries: this.#info.is_real_time, pauses: state.can_pause };
    const command = this.#keyboard.keyDown(event, rules);
    const isTaken = event.defaultPrevented || isChord(event) || isChoosing || event.key === "Tab";
    // The key that ends the wait also does what it usually does.
    if (kind === "ready" && (event.key === "p" || (!isTaken && event.key !== "Shift")))
      this.#command("resume");
    else if (command) this.#command(command);
  }

  /** @param {KeyboardEvent} event */
  keyUp(event) {
    this.#keyboard.keyUp(event);
  }

  lookAway() {
    this.#controls.forget();
    this.#gestures.cancel();
    this.#send({ type: "blur" });
  }

  /**
   * Each of the people at this screen can have a gamepad of their own.
   * @param {PadEvent} event
   */
  gamepad({ pad, button, isDown }) {
    const [controls, holder] = [this.#controls, `gamepad ${pad} ${button}`];
    const { seats, resign_action } = this.#info;
    if (!isDown) controls.release(holder);
    if (!isDown || this.#box) return false;
    if (button === "Start") this.#command("pause");
    if (button === "Select") this.#command("hint");
    if (button === "A" && this.#state?.dialog) this.#command(this.#state.dialog.choices[0].command);
    const seat = seats[pad % seats.length];
    const others = controls.all.filter(
      (each) => !controls.arrowOf(each) && each.action !== resign_action,
    );
    const action = [...new Set(others.map((each) => each.action))][ACTION_BUTTONS.indexOf(button)];
    const control =
      button in DIRECTIONS ? controls.withArrow(button, seat) : controls.withAction(action, seat);
    if (control && !this.#state?.dialog) controls.press(holder, control);
    return true;
  }

  /** @param {Command} command */
  #command = (command) => {
    // The server lets go of every held action for a hint.
    if (command === "hint") this.#controls.forget();
    this.#send({ type: "match", command });
  };

  /**
   * @param {DialogBox} box
   * @param {KeyboardEvent} event
   */
  #keyInDialog(box, event) {
    if (isChord(event)) return;
    if (this.#isAside) return event.key === "Escape" && this.#putAside(false);
    const key = event.target instanceof HTMLInputElement ? event.key.replace(/^.$/, "") : event.key;
    const { kind } = box.dialog;
    if (/^F[1-3]$/.test(key)) event.preventDefault();
    if (!event.repeat) {
      if (/^F[1-3]$/.test(key))
        box.choose(key === "F1" && kind === "help" ? "resume" : HOST_KEYS[key]);
      else if (/^p$/i.test(key) && kind === "pause") box.choose("resume");
      else if (/^r$/i.test(key) && typeof kind === "object" && this.#info.is_real_time)
        box.choose("restart", "rematch");
    }
    box.keyDown(event);
  }

  /** @param {Match} state */
  #showDialog(state) {
    const { links, notice } = state;
    const dialog = OPEN.includes(String(state.dialog?.kind)) ? null : state.dialog;
    if (dialog?.number !== this.#box?.dialog.number) {
      this.#box?.close();
      this.#gestures.cancel();
      const { view } = this.#stage;
      const steering = this.#gestures.steers ? view.pointing : undefined;
      this.#box = dialog
        ? new DialogBox(dialog, {
            command: this.#command,
            putAside: () => this.#putAside(true),
            restsAt: view.restsAt,
            help: helpOf(this.#controls, this.#info, state, steering),
          })
        : undefined;
      if (this.#box) this.element.append(this.#box.element);
      this.#isAside = false;
      this.#play.toggleAttribute("inert", dialog !== null);
    }
    if (dialog) this.#box?.show(dialog, links, notice);
    this.#showCover(state.countdown, state.dialog?.kind === "ready", this.#isAside);
  }

  /** @param {boolean} isAside */
  #putAside(isAside) {
    if (!this.#box) return;
    this.#box.element.hidden = this.#isAside = isAside;
    this.#play.toggleAttribute("inert", !isAside);
    this.#showCover(null, false, isAside);
    if (isAside) this.#stage.cover.querySelector("button")?.focus();
    else this.#box.focus();
  }

  #showCover = onChange(
    (
      /** @type {number | null} */ count,
      /** @type {boolean} */ isReady,
      /** @type {boolean} */ isAside,
    ) => {
      const resume = () => this.#command("resume");
      fill(
        this.#stage.cover,
        count !== null && h("p", { class: "countdown", role: "status" }, String(count)),
        isReady && h("button", { class: "primary", click: resume }, icon("play"), say("goOn")),
        isAside &&
          h(
            "button",
            { class: "primary result", click: () => this.#putAside(false) },
            say("result"),
          ),
      );
    },
  );

  /** @param {Match} state */
  #showQuestion({ prompt, acting_seat, dialog, countdown, hint }) {
    const { view } = this.#stage;
    this.#stage.setStopped(Boolean(dialog || countdown || hint));
    this.#prompt.show(
      dialog?.kind === "last_look" ? null : prompt,
      view.pointing.prompt,
      acting_seat,
    );
    // Accents and input methods need a field, so that has the keys if there is one. A phone's waits for a tap.
    const wanted = this.#prompt.prompt && !isTouch ? this.#prompt.input : this.#keys;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const isAdrift = focused === document.body || focused === this.#keys || !focused.offsetParent;
    if (!this.#box && isAdrift && focused !== wanted) wanted.focus({ preventScroll: true });
  }
}

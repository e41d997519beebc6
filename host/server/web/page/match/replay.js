// A replay: its stage, and the controls of a media player.

import { isChord } from "../device.js";
import { fill, h, onChange, setText } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { shareButton } from "../link/share.js";
import { noticeOf } from "../menu/blocks.js";
import { say } from "../words.js";
import { Header, clock } from "./header.js";
import { Stage } from "./stage.js";

/** @import { Links, Notice, Replay, ReplayCommand, Send, ViewChange } from "../protocol.js" */

/** @type {Record<string, ReplayCommand>} */
const KEYS = {
  " ": "toggle_pause",
  p: "toggle_pause",
  ",": { step: { forward: false } },
  ".": { step: { forward: true } },
  ArrowLeft: { skip: { forward: false } },
  ArrowRight: { skip: { forward: true } },
  ArrowUp: "faster",
  "+": "faster",
  ArrowDown: "slower",
  "-": "slower",
  Home: { seek: 0 },
  End: { seek: Number.MAX_SAFE_INTEGER },
};

export class ReplayScreen {
  element = h("div", { class: "play" });
  #bar = h("input", { type: "range", min: 0, step: 1, "aria-label": say("position") });
  #time = h("span", { class: "time" });
  #speed = h("span", { class: "speed" });
  #toggle = iconButton("pause", say("pause"), () => this.#command("toggle_pause"));
  #viewer = h("button", { class: "quiet", click: () => this.#command("next_seat") });
  /** @type {{header: Header, stage: Stage} | undefined} */
  #parts;
  /** @type {Replay | undefined} */
  #state;
  /** True while the bar is being dragged, and the time that it was let go at while another was being sought. */
  #isDragging = false;
  /** @type {number | undefined} */
  #wanted;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#bar.addEventListener("pointerdown", () => (this.#isDragging = true));
    for (const type of ["pointerup", "pointercancel"]) {
      this.#bar.addEventListener(type, () => (this.#isDragging = false));
    }
    this.#bar.addEventListener("input", () => this.#seek(this.#bar.valueAsNumber));
  }

  close() {
    this.#parts?.stage.close();
  }

  /** @param {Replay} state */
  show(state) {
    const { header, stage } = (this.#parts ??= this.#build(state));
    const { time, length, ticks_a_second, is_paused, viewer } = state;
    this.#state = state;
    if (this.#wanted !== undefined) this.#seek(this.#wanted);
    header.showTags([
      [say("replay"), "good"],
      [state.mode, ""],
    ]);
    this.#showLinks(state.links);
    this.#showNotice(state.notice);
    this.#showToggle(is_paused || time === length);
    stage.showMessages(state.messages);
    stage.setStopped(is_paused || time === length);
    this.#bar.max = String(length);
    if (!this.#isDragging) this.#bar.value = String(time);
    const position = `${clock(time / ticks_a_second)} / ${clock(length / ticks_a_second)}`;
    setText(this.#time, position);
    this.#bar.setAttribute("aria-valuetext", position);
    setText(this.#speed, `${state.speed}×`);
    this.#viewer.hidden = !state.may_change_seat;
    setText(this.#viewer, say("viewer", viewer ?? say("onlooker")));
  }

  /**
   * @param {ViewChange} change
   * @param {number} time
   */
  showView(change, time) {
    if (!this.#state || !this.#parts) return;
    const { ticks_a_second, speed, is_paused } = this.#state;
    this.#parts.stage.show(change, time, ticks_a_second * speed);
    if (change.turn) this.#parts.stage.setStopped(is_paused);
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    const { key, target, repeat } = event;
    const isChoosing = key === " " && target instanceof Element && target.matches("button");
    const tenth = /^\d$/.test(key) && {
      seek: Math.floor(((this.#state?.length ?? 0) * Number(key)) / 10),
    };
    const command = KEYS[key] ?? tenth;
    if (key === "Escape" && !repeat) this.#send({ type: "back" });
    if (!command || isChoosing || isChord(event)) return;
    event.preventDefault();
    if (!repeat || command !== "toggle_pause") this.#command(command);
  }

  /** @param {ReplayCommand} command */
  #command(command) {
    this.#send({ type: "replay", command });
  }

  /**
   * The server takes no command while it seeks, so only the last of those meanwhile is sent, afterwards.
   * @param {number} time
   */
  #seek(time) {
    this.#wanted = this.#state?.is_seeking ? time : undefined;
    if (this.#wanted === undefined) this.#command({ seek: time });
  }

  /** @param {Replay} state */
  #build(state) {
    const header = new Header(state, this.#send);
    const stage = new Stage(state.is_real_time, true);
    const step = (/** @type {boolean} */ forward) => () => this.#command({ step: { forward } });
    const buttons = h(
      "div",
      {},
      iconButton("previous", say("previousStep"), step(false)),
      this.#toggle,
      iconButton("next", say("nextStep"), step(true)),
      iconButton("minus", say("slower"), () => this.#command("slower")),
      this.#speed,
      iconButton("plus", say("faster"), () => this.#command("faster")),
    );
    this.#toggle.classList.add("primary");
    const player = h(
      "div",
      { class: "player" },
      buttons,
      h("div", { class: "track" }, this.#bar, this.#time),
      this.#viewer,
    );
    stage.element.classList.add("pointed");
    fill(this.element, header.element, h("main", {}, stage.element, player));
    return { header, stage };
  }

  #showToggle = onChange((/** @type {boolean} */ isStill) => {
    this.#toggle.title = say(isStill ? "playback" : "pause");
    this.#toggle.setAttribute("aria-label", this.#toggle.title);
    fill(this.#toggle, icon(isStill ? "play" : "pause"));
  });

  #showLinks = onChange((/** @type {Links} */ { share, download }) => {
    const attributes = {
      class: "round",
      href: download,
      download: true,
      "aria-label": say("download"),
      title: say("download"),
    };
    this.#parts?.header.showButtons(
      share && shareButton(share, "quiet"),
      download && h("a", attributes, icon("download")),
    );
  });

  #showNotice = onChange((/** @type {Notice | null} */ notice) => {
    if (this.#parts)
      fill(this.#parts.stage.extras, notice && h("div", { class: "status" }, noticeOf(notice)));
  });
}

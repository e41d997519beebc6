// The bar over a match or a replay: the way back, its titles, and the host's functions.

import { fill, h, onChange } from "../dom.js";
import { iconButton } from "../icons.js";
import { currentAddress, onTextPage } from "../link/address.js";
import { setTitle } from "../link/alert.js";
import { shareButton } from "../link/share.js";
import { chooseFile } from "../link/upload.js";
import { muteButton } from "../sound.js";
import { say } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Match, Send, Share } from "../protocol.js" */

/** Each function's command, icon and word. A phone has room for the first two, and the pause menu has all. */
const FUNCTIONS = /** @type {const} */ ([
  ["hint", "hint"],
  ["rewind", "rewind"],
  ["offer_restart", "restart"],
  ["help", "help"],
]);

export class Header {
  element = h("header", { class: "bar" });
  /** True to have the way back open the menu, which says what leaving costs. */
  asksBeforeLeaving = false;
  #tags = h("p", { class: "tags" });
  #functions = h("span", { class: "functions" });
  #last = h("span", { class: "functions" });
  #send;

  /**
   * @param {{game: string, mode: string, is_trial?: boolean}} titles
   * @param {Send} send
   */
  constructor({ game, mode, is_trial = false }, send) {
    this.#send = send;
    this.mode = mode;
    this.isTrial = is_trial;
    setTitle(`${game} · ${mode} · ficha`);
    fill(
      this.element,
      h("a", { class: "skip", href: onTextPage(currentAddress()) }, say("textPage")),
      iconButton("back", say("back"), () =>
        send(this.asksBeforeLeaving ? { type: "match", command: "pause" } : { type: "back" }),
      ),
      h("div", { class: "titles" }, h("h1", {}, game), this.#tags),
      h(
        "nav",
        {},
        is_trial && iconButton("upload", say("upload"), chooseFile),
        this.#functions,
        muteButton(),
        this.#last,
      ),
    );
    // A click leaves the keys with the game.
    this.element.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
  }

  /** @param {Match} state */
  showMatch({ room, is_first_try, is_practice, to_beat, commands, can_pause, links }) {
    const seconds = room?.seconds_left ?? null;
    this.showTags([
      [room?.is_own_turn && say("yourTurn"), "good"],
      [seconds !== null && clock(seconds), "urgent"],
      [to_beat, "good"],
      [this.mode, ""],
      [is_first_try && say("daily"), "good"],
      [this.isTrial ? say("draft") : is_practice && say("practice"), "urgent"],
      [room?.name, ""],
      [room && room.onlookers > 0 && say("onlookers", room.onlookers), ""],
    ]);
    this.#showCommands(commands, can_pause, room && links.share);
  }

  showTags = onChange((/** @type {[text: Child, style: string][]} */ tags) => {
    fill(this.#tags, ...tags.map(([text, style]) => text && h("span", { class: style }, text)));
  });

  /** @param {Child[]} buttons */
  showButtons(...buttons) {
    fill(this.#functions, buttons);
  }

  #showCommands = onChange(
    (
      /** @type {string[]} */ commands,
      /** @type {boolean} */ canPause,
      /** @type {Share | null} */ share,
    ) => {
      const order = (/** @type {string} */ command) => () => this.#send({ type: "match", command });
      const buttons = FUNCTIONS.map(([command, name], at) => {
        const button = iconButton(name, say(name), order(command));
        button.classList.toggle("roomy", at > 1);
        return commands.includes(command) && button;
      });
      this.showButtons(share && shareButton(share, "quiet"), ...buttons);
      const name = canPause ? "pause" : "menu";
      fill(this.#last, iconButton(name, say(name), order("pause")));
    },
  );
}

/**
 * As in `1:05`.
 * @param {number} seconds
 */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

// The game's actions, whichever key, finger or gamepad does them. A held one repeats at the player's own rate.

import { nameOf } from "../keys.js";
import { settings } from "../settings.js";

/** @import { Control, Info, Key, Match, Send } from "../protocol.js" */

/** How often an action that repeats instantly tries again, since what stopped it may have gone. */
const INSTANT_RETRY_MS = 33;
/** In a match by turns, each repeat may be a move. */
const SHORTEST_TURN_INTERVAL_MS = 50;

export class Controls {
  /** @type {Map<string, Control>} By whatever holds each, the oldest first. */
  #held = new Map();
  /** @type {Map<string, {control: Control, timer: number}>} The one that repeats in each lane. */
  #repeating = new Map();
  /** @type {Match | undefined} */
  #state;
  #info;
  #send;

  /**
   * @param {Info} info
   * @param {Send} send
   */
  constructor(info, send) {
    this.#info = info;
    this.#send = send;
  }

  /** Those of the seats that are played at this screen. */
  get all() {
    const { keymap, seats } = this.#info;
    return keymap.controls.filter(({ seat }) =>
      seat === null ? seats.length > 0 : seats.includes(seat),
    );
  }

  /** @param {Match} state */
  follow(state) {
    const last = this.#state;
    this.#state = state;
    // The server lets go of every held action for a dialog.
    if (state.dialog && state.dialog.number !== last?.dialog?.number) this.forget();
    // The game was not listening when these went down.
    if (last?.countdown && !state.countdown) {
      for (const control of this.#held.values())
        if (control.trigger === "Hold") this.#tell(control);
    }
  }

  /**
   * What a key does. When seats share it, one of `active` has it.
   * @param {Key | undefined} key
   * @param {number[]} active
   */
  withKey(key, active) {
    const bound = this.all.filter(
      ({ keys }) => key && keys.some((own) => nameOf(own) === nameOf(key)),
    );
    return bound.find(({ seat }) => seat === null || active.includes(seat)) ?? bound[0];
  }

  /**
   * @param {string | null} action
   * @param {number} [seat] where several play at one screen
   */
  withAction(action, seat) {
    const same = this.all.filter((control) => control.action === action);
    return same.find((control) => control.seat === seat) ?? same[0];
  }

  /**
   * The arrow that stands for a control on a pad: its own, or that of the same action for another seat.
   * @param {Control} control
   */
  arrowOf({ action }) {
    const same = this.#info.keymap.controls.filter((control) => control.action === action);
    return same
      .flatMap(({ keys }) => keys.map(nameOf))
      .find((key) => /^(Up|Down|Left|Right)$/.test(key));
  }

  /**
   * @param {string} arrow
   * @param {number} [seat]
   */
  withArrow(arrow, seat) {
    const control = this.all.find((each) => this.arrowOf(each) === arrow);
    return this.withAction(control?.action ?? null, seat);
  }

  /**
   * @param {string} holder
   * @param {Control} control
   */
  press(holder, control) {
    if (this.#held.get(holder) === control) return;
    this.release(holder);
    if (control.trigger !== "Hold" || !this.#isHeld(control)) this.#tell(control);
    this.#held.set(holder, control);
    this.#settle();
  }

  /** @param {string} holder */
  release(holder) {
    const control = this.#held.get(holder);
    if (!control) return;
    this.#held.delete(holder);
    const { action, seat, trigger } = control;
    if (trigger === "Hold" && !this.#isHeld(control)) this.#send({ type: "release", action, seat });
    this.#settle();
  }

  /** @param {Control | undefined} control */
  tap(control) {
    if (!control) return;
    this.press("tap", control);
    this.release("tap");
  }

  releaseAll() {
    for (const holder of [...this.#held.keys()]) this.release(holder);
  }

  /** Drops what is held, and tells the server nothing. */
  forget() {
    this.#held.clear();
    this.#settle();
  }

  /** @param {Control} control */
  #isHeld(control) {
    return [...this.#held.values()].includes(control);
  }

  /**
   * @param {Control} control
   * @param {boolean} [instant]
   */
  #tell({ action, seat }, instant) {
    this.#send({ type: "press", action, seat, instant });
  }

  /** For each seat, its newest action that repeats does so, and its soft drop beside that. */
  #settle() {
    const repeatable = [...this.#held.values()].filter(({ trigger }) => trigger === "Repeat");
    const wanted = new Map(
      repeatable.map((each) => [`${each.seat} ${this.#isSoftDrop(each)}`, each]),
    );
    for (const [lane, { control, timer }] of this.#repeating) {
      if (wanted.get(lane) === control) continue;
      clearTimeout(timer);
      this.#repeating.delete(lane);
    }
    for (const [lane, control] of wanted)
      if (!this.#repeating.has(lane)) this.#repeat(lane, control);
  }

  /**
   * @param {string} lane
   * @param {Control} control
   */
  #repeat(lane, control) {
    const isSoftDrop = this.#isSoftDrop(control);
    const own = isSoftDrop ? settings.soft_drop : settings.interval;
    const interval = this.#info.is_real_time ? own : Math.max(own, SHORTEST_TURN_INTERVAL_MS);
    const wait = (/** @type {number} */ due) => {
      const again = () => {
        this.#tell(control, interval === 0);
        const step = interval || INSTANT_RETRY_MS;
        wait(Math.max(due + step, performance.now() + step / 2));
      };
      this.#repeating.set(lane, { control, timer: setTimeout(again, due - performance.now()) });
    };
    wait(performance.now() + (isSoftDrop ? interval : settings.delay));
  }

  /** @param {Control} control */
  #isSoftDrop({ action }) {
    return this.#info.is_real_time && action === this.#info.soft_drop_action;
  }
}

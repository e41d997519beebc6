// What one viewer may know of a match at one moment.

/** @import { Board, Colour, Emphasis, Place } from "./boards.js" */

/**
 * All that the host shows. With an outcome, nobody may act, nothing is asked and time stops,
 * whatever the other fields say.
 *
 * @typedef {object} View
 * @property {Board} board
 * @property {readonly Board[]} [sideBoards]
 * @property {readonly Stat[]} [stats]
 * @property {readonly Panel[]} [panels]
 * @property {readonly Message[]} [messages]
 * @property {Prompt} [prompt]
 * @property {readonly number[]} [active] The seats that may act: by default seat 0.
 * @property {boolean} [private] Whether the first active seat should see its own view, unseen.
 * @property {"idle" | "animating" | "running"} [pace] By default `idle`, which gets no ticks.
 * @property {Outcome} [outcome]
 */

/**
 * A figure that is always on show.
 *
 * @typedef {object} Stat
 * @property {string} id
 * @property {string} label If it is empty, only scripts see the stat.
 * @property {number | string | { milliseconds: number }} value A whole number, words, or a clock.
 */

/**
 * Text beside the board.
 *
 * @typedef {object} Panel
 * @property {string} id
 * @property {readonly (readonly Span[])[]} lines
 * @property {string} [title]
 * @property {Place} [place] By default to the right.
 */

/**
 * A run of text in one style.
 *
 * @typedef {string
 *   | { text: string, colour?: Colour, background?: Colour, emphasis?: readonly Emphasis[] }} Span
 */

/** @typedef {"plain" | "good" | "bad"} Tone */

/**
 * Something that happened. Its number is larger than that of every earlier message.
 *
 * @typedef {{ number: number, text: string, tone?: Tone }} Message
 */

/**
 * A question for the active seat.
 *
 * @typedef {object} Prompt
 * @property {string} text
 * @property {"command" | "text" | "characters"} [kind] By default `command`, at which the keys go
 *   on doing their actions.
 * @property {boolean} [secret]
 */

/** @typedef {"won" | "lost" | "drawn" | "finished"} Finish */

/**
 * The end of a match: one sentence, and each seat's result.
 *
 * @typedef {object} Outcome
 * @property {string} summary
 * @property {readonly { finish: Finish, rank: number, score: number }[]} seats
 */

/**
 * The end of a match for one.
 *
 * @param {string} summary
 * @param {Finish} finish
 * @param {number} score
 * @returns {Outcome}
 */
export function soloOutcome(summary, finish, score) {
  return { summary, seats: [{ finish, rank: 1, score }] };
}

/**
 * The end of a match that `winner` won and the others lost, or with no winner that all drew.
 *
 * @param {string} summary
 * @param {number | undefined} winner
 * @param {readonly number[]} scores By seat.
 * @returns {Outcome}
 */
export function contestOutcome(summary, winner, scores) {
  return {
    summary,
    seats: scores.map((score, seat) => {
      if (typeof winner !== "number") return { finish: "drawn", rank: 1, score };
      if (seat === winner) return { finish: "won", rank: 1, score };
      return { finish: "lost", rank: 2, score };
    }),
  };
}

const MESSAGES_KEPT = 16;

/**
 * The latest things that happened, as values of your own type, numbered for the view.
 *
 * @example
 * messages.push(30);
 * messages.word((points) => ({ text: `${points} points`, tone: "good" }));
 *
 * @template T
 */
export class Messages {
  /** @type {{ number: number, event: T }[]} */
  #tail = [];
  #count = 0;

  /**
   * Adds a message, and forgets all but the last 16.
   *
   * @param {T} event
   */
  push(event) {
    this.#tail.push({ number: ++this.#count, event });
    if (this.#tail.length > MESSAGES_KEPT) this.#tail.shift();
  }

  /** The latest event. */
  last() {
    return this.#tail.at(-1)?.event;
  }

  /**
   * The messages for a view, given the words for each event.
   *
   * @param {(event: T) => { text: string, tone?: Tone }} word
   * @returns {Message[]}
   */
  word(word) {
    return this.#tail.map(({ number, event }) => {
      const { text, tone } = word(event);
      return { number, text, tone };
    });
  }
}

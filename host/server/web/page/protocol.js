// The types of docs/browser-protocol.md. Only the type checker reads this file.

/** @typedef {{columns: number, rows: number}} Size */
/** @typedef {{column: number, row: number}} Position */
/** @typedef {{key: string, label: string}} Control */
/** @typedef {"press" | "repeat" | "release"} Phase */
/** @typedef {[column: number, row: number, ink: number, paper: number, flags: number, text: string]} Run */
/** @typedef {"text" | "username" | "current-password" | "new-password"} FieldKind */
/** @typedef {Position & {columns: number, label: string, kind: FieldKind, value: string}} Field */
/** @typedef {{type: "frame", size?: [number, number], runs: Run[]}} Frame */

/**
 * @typedef {object} Outline
 * @property {"outline"} type
 * @property {string} language
 * @property {string} title
 * @property {Record<"paper" | "ink" | "accent" | "muted" | "shade", number>} theme
 * @property {"menu" | "dialog" | "match" | "replay"} screen
 * @property {boolean} real_time
 * @property {boolean} probed
 * @property {string} address
 * @property {number} depth
 * @property {{address: string, text: string} | null} share
 * @property {string | null} download
 * @property {Control[]} buttons
 * @property {Control[]} pad
 * @property {Field | null} field
 * @property {"optional" | "required" | null} prompt
 * @property {(Size & {scale: number})[]} sizes
 */

/**
 * @typedef {Frame | Outline
 *   | {type: "print", text: string}
 *   | {type: "secret", hidden: boolean}
 *   | {type: "pong"}
 *   | {type: "probe"}
 *   | {type: "alert"}
 *   | {type: "end", message: string, retry: boolean, redirect?: {site: string, form: string | null}}} ServerMessage
 */

/**
 * @typedef {({type: "window"} & Size)
 *   | {type: "key", key: string, phase: Phase}
 *   | {type: "text" | "paste" | "line", text: string}
 *   | ({type: "down", button: string, double: boolean} & Position)
 *   | ({type: "up"} & Position)
 *   | {type: "scroll", rows: number}
 *   | {type: "blur" | "back" | "ping"}} PageMessage
 */

/** @typedef {(message: PageMessage) => void} Send */

export {};

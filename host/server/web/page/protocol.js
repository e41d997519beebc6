// The types of docs/browser-protocol.md. Only the type checker reads this file.

/** @typedef {{row: number, column: number}} Position */
/** @typedef {{tone: "Plain" | "Good" | "Bad", text: string}} Notice */
/** @typedef {{address: string, text: string}} Share */
/** @typedef {[red: number, green: number, blue: number]} Rgb */
/** @typedef {number | Rgb} Colour A hue's number, or a fixed colour. */
/** @typedef {[foreground: Colour | null, background: Colour | null, emphasis: number]} Style */
/** @typedef {[text: string, style: Style]} Span */
/** @typedef {{is_light: boolean, hues: Rgb[], words: Rgb[]}} Palette */
/** @typedef {string | {Character: string}} Key */

/**
 * @typedef {object} Settings
 * @property {"settings"} type
 * @property {string} language
 * @property {string | null} site
 * @property {[dark: Palette, light: Palette]} palettes
 * @property {boolean} reduces_motion
 * @property {number} volume
 * @property {number} delay
 * @property {number} interval
 * @property {number} soft_drop
 */

// Menus.

/** @typedef {"text" | "username" | "current-password" | "new-password"} FieldKind */
/** @typedef {{heading: string, numeric: boolean, optional: boolean}} Column */
/** @typedef {{columns: Column[], rows: string[][], replays: boolean}} Table */
/** @typedef {{text: string, link: string | null, command: string | null}} Invitation */
/**
 * @typedef {{paragraph: string} | {fields: [string, string][]} | {table: Table} | {invitation: Invitation}
 *   | {code: string[]} | {downloads: [label: string, path: string][]}} Block
 */

/**
 * @typedef {{kind: "choice", value: string, choices: [id: string, label: string][]}
 *   | {kind: "number", value: string, least: number, most: number}
 *   | {kind: "text", value: string, longest: number}} SettingControl
 */

/**
 * @typedef {"game" | "mode" | "start" | "continue" | "your_turn" | "room" | "rooms" | "new_room" | "daily"
 *   | "scores" | "history" | "keys" | "help" | "account" | "settings" | "search" | "own_games" | "back" | "other"} Role
 */

/**
 * @typedef {object} Item
 * @property {string} label
 * @property {string} detail
 * @property {string} credit
 * @property {Role} role
 * @property {string | null} address
 * @property {string | null} game_id
 * @property {SettingControl | null} setting
 */

/**
 * @typedef {object} Menu
 * @property {"menu"} type
 * @property {number} number
 * @property {boolean} is_refresh
 * @property {string} id
 * @property {string} game
 * @property {string} game_id
 * @property {string} game_summary
 * @property {string} account
 * @property {string} title
 * @property {Notice[]} notices
 * @property {Block[]} body
 * @property {{menu?: Item[], text?: {label: string}, key?: {label: string}} | "nothing"} question
 * @property {number} preselected
 * @property {boolean} is_waiting
 * @property {FieldKind} field
 * @property {[kind: FieldKind, label: string][]} next_fields
 * @property {(string | null)[]} row_addresses
 * @property {string} typed
 * @property {number} depth
 * @property {Share | null} share
 * @property {string[] | null} code
 * @property {Search | null} search
 * @property {boolean} takes_file
 */

/** @typedef {{text: string, orders: string[], order: number, count: string}} Search */

/**
 * @typedef {{item: number} | {row: number} | {text: string} | {key: Key}
 *   | {set: {item: number, value: string}} | {search: {text: string, order: number}}} Answer
 */

// Views.

/**
 * @typedef {object} Board
 * @property {string} id
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {number} cell_width
 * @property {string[]} row_labels
 * @property {string[]} column_labels
 * @property {"Right" | "Left" | "Below"} place
 * @property {boolean} hides_tiles
 */

/**
 * @typedef {object} Picture
 * @property {string} id
 * @property {number} width
 * @property {number} height
 * @property {string[]} frames
 * @property {number} frame_milliseconds
 * @property {boolean} repeats
 * @property {boolean} shows_glyph
 */

/**
 * @typedef {object} Tile
 * @property {string} id
 * @property {string | null} name
 * @property {string} glyph
 * @property {string[] | null} sprite
 * @property {boolean} fill
 * @property {Style} style
 * @property {string | null} picture
 */

/** @typedef {[picture: string, colour: Colour | null, mirrored: boolean, turns: number]} Image */
/** @typedef {[row: number, column: number, scale: number, opacity: number, ticks: number, easing: number]} Stop */
/** @typedef {number | [text: string, colour: Colour]} Look An image's number, or a caption. */
/** @typedef {[id: string, board: number, look: Look, width: number, height: number, path: Stop[]]} Figure */
/** @typedef {"Nowhere" | {Follow?: Position, Cursor?: Position}} Focus */
/** @typedef {[title: string, place: Board["place"], showsTail: boolean, lines: Span[][]]} Panel */

/**
 * @typedef {object} Pointing
 * @property {string | null} prompt
 * @property {string[]} needless_actions
 * @property {string | null} tap_action
 * @property {string | null} flick_action
 * @property {string | null} drag_action
 * @property {{first: number, count: number} | null} own_columns
 */

/**
 * @typedef {object} ViewChange
 * @property {"view"} type
 * @property {number} at
 * @property {boolean} [fresh]
 * @property {Picture[]} [pictures]
 * @property {Tile[]} [tiles]
 * @property {Image[]} [images]
 * @property {{boards: Board[], layers: number[]}} [shape]
 * @property {[grid: number, changes: number[]][]} [cells]
 * @property {(Figure | number)[]} [figures]
 * @property {Focus[]} [focus]
 * @property {[label: string, value: string][]} [stats]
 * @property {Panel[]} [panels]
 * @property {Pointing} [pointing]
 * @property {[pace: "Idle" | "Animating" | "Running", active: number[]]} [turn]
 */

// Matches and replays.

/** @typedef {{action: string, label: string, seat: number | null, trigger: "Once" | "Repeat" | "Hold", keys: Key[]}} Control */
/** @typedef {string | {resign: number} | {give_name: string}} Command */
/** @typedef {{address: string, share: Share | null, download: string | null}} Links */
/** @typedef {Notice & {number: number}} Message */
/** @typedef {{text: string, kind: "Command" | "Text" | "Characters", secret: boolean, letters_yield: boolean}} Prompt */
/** @typedef {{steps: {Send?: {Press?: string, Line?: string}}[], cells: Position[]}} Plan */

/**
 * @typedef {object} Info
 * @property {"info"} type
 * @property {string} game
 * @property {string} mode
 * @property {boolean} is_real_time
 * @property {boolean} is_trial
 * @property {number} tick_rate
 * @property {string[]} names
 * @property {number[]} seats
 * @property {{controls: Control[]}} keymap
 * @property {string | null} resign_action
 * @property {string | null} soft_drop_action
 * @property {string[]} swipe_boards
 */

/**
 * @typedef {object} Ending
 * @property {boolean} is_won
 * @property {string} summary
 * @property {[string, string][]} scores
 * @property {{figure: [string, string]} | null} place
 * @property {{best: Table | null, comparison: [string, string][], share: Share | null, notices: Notice[]}} report
 */

/**
 * @typedef {object} Dialog
 * @property {number} number
 * @property {string | {over?: Ending, ask_name?: string, hand_over?: string}} kind
 * @property {string} title
 * @property {Span[]} text
 * @property {{command: Command, label: string}[]} choices
 * @property {Command | null} escape
 */

/** @typedef {{name: string, is_own_turn: boolean, seconds_left: number | null, onlookers: number, waiting: string | null}} Room */

/**
 * @typedef {object} Match
 * @property {"match"} type
 * @property {Message[]} messages
 * @property {number} acting_seat
 * @property {number[]} playable_seats
 * @property {Prompt | null} prompt
 * @property {number | null} countdown
 * @property {{Ready?: [seat: number, plan: Plan]} | null} hint
 * @property {boolean} is_first_try
 * @property {boolean} is_practice
 * @property {string | null} to_beat
 * @property {Room | null} room
 * @property {Notice | null} notice
 * @property {boolean} can_pause
 * @property {string[]} commands
 * @property {Dialog | null} dialog
 * @property {Links} links
 * @property {boolean} needs_link
 */

/**
 * @typedef {object} Replay
 * @property {"replay"} type
 * @property {string} game
 * @property {string} mode
 * @property {boolean} is_real_time
 * @property {Message[]} messages
 * @property {number} time
 * @property {number} length
 * @property {number} ticks_a_second
 * @property {number} speed
 * @property {boolean} is_paused
 * @property {boolean} may_change_seat
 * @property {string | null} viewer
 * @property {Notice | null} notice
 * @property {boolean} is_seeking
 * @property {Links} links
 */

/** @typedef {string | {seek: number} | {step: {forward: boolean}} | {skip: {forward: boolean}}} ReplayCommand */
/** @typedef {{wave: OscillatorType | "noise", volume: number, notes: [milliseconds: number, pitches: [number, number] | null][]}} Voice */
/** @typedef {{voices: Voice[]} | {rate: number, samples: string}} Sound */

/**
 * @typedef {Settings | Menu | Info | Match | Replay | ViewChange
 *   | {type: "place", address: string, depth: number, language?: string}
 *   | {type: "waiting", title: string, percent: number}
 *   | {type: "sound", number: number, source?: Sound}
 *   | {type: "print", text: string}
 *   | {type: "secret", hidden: boolean}
 *   | {type: "pong"}
 *   | {type: "probe"}
 *   | {type: "alert"}
 *   | {type: "more"}
 *   | {type: "end", message: string, retry: boolean, redirect?: {site: string, form: string | null}}} ServerMessage
 */

/**
 * @typedef {{type: "answer", question: number | null, answer: Answer}
 *   | {type: "file", name: string, size: number, offset: number, bytes: string}
 *   | {type: "press" | "release", action: string, seat: number | null, instant?: boolean}
 *   | ({type: "click", board: string, button: "Primary" | "Secondary" | "Middle"} & Position)
 *   | {type: "line", text: string}
 *   | {type: "character", character: string}
 *   | {type: "match", command: Command}
 *   | {type: "replay", command: ReplayCommand}
 *   | {type: "backspace" | "blur" | "back" | "ping"}} PageMessage
 */

/** @typedef {(message: PageMessage) => void} Send */

export {};

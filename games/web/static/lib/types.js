/**
 * What the API sends. The OpenAPI document is the reference.
 *
 * @typedef {Record<string, any>} Json
 *
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} guest
 * @property {boolean} bot_account
 * @property {boolean} joined
 * @property {boolean} [auto_pass]
 * @property {string} [away_until]
 * @property {string} [invite]
 * @property {string} [invite_url]
 *
 * @typedef {object} ListedGame
 * @property {string} id
 * @property {string} game
 * @property {Json} options
 * @property {{turn_seconds: number, on_timeout: string} | null} clock
 * @property {boolean} vacations
 * @property {"waiting" | "active" | "finished" | "cancelled"} status
 * @property {number} seq
 * @property {boolean} seeded
 * @property {boolean} imported
 * @property {string} created_at
 * @property {Seat[]} seats
 * @property {number | null} you
 * @property {number[]} to_move
 * @property {string | null} deadline
 * @property {{winners: number[], reason: string} | null} result
 * @property {boolean} paused
 * @property {boolean} hints
 * @property {string | null} rematch
 * @property {{last: number, seen: number, muted: boolean} | null} chat
 * @property {string} updated_at
 *
 * @typedef {Json & {type: string}} Effect
 *
 * @typedef {object} GameEvent
 * @property {number} seq
 * @property {string} type
 * @property {number | null} seat
 * @property {string | null} by
 * @property {Json & {effects: Effect[]}} data
 * @property {string} hash
 * @property {string} text
 *
 * @typedef {object} Preset
 * @property {string} title
 * @property {string} description
 * @property {Json} options
 * @property {{seats: number, options: Json}[]} tables
 *
 * @typedef {object} CatalogEntry
 * @property {string} game
 * @property {string} title
 * @property {string[]} bots
 * @property {boolean} live
 * @property {{properties: Record<string, Json>}} options
 * @property {Preset[]} presets
 * @property {Json} short_game
 * @property {string} race
 * @property {boolean} review
 * @property {boolean} auto_pass
 *
 * @typedef {{event: GameEvent, to_move: number[], view: any, race: number[]}} Position
 */

/**
 * @template [View=any]
 * @typedef {ListedGame & {
 *   view: View, legal_moves: string[], can_undo: boolean, late_seat: number | null,
 *   assisted: boolean,
 *   left_seats: number[], offers: Record<"draw" | "pause", number[]>, seconds_left: number | null
 * }} Game
 */

export {};

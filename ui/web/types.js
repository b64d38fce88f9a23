/* What the host sends. docs/phones.md describes the requests. */

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {string | null} label
 * @property {"pick" | "number" | "text" | "flag"} type
 * @property {boolean} optional
 * @property {number} most How many may be picked, or the highest number
 * @property {number} least
 * @property {boolean} repeats The same may be picked again, and the order counts
 * @property {{value: string, label: string}[]} picks
 *
 * @typedef {Record<string, string | string[]>} Arguments
 *
 * @typedef {object} Offer
 * @property {string} label
 * @property {"button" | "switch" | "choice" | "opening" | "message" | "menu"} kind
 * @property {string} verb Or a menu's name
 * @property {string} [subject] Of a menu
 * @property {boolean} [on]
 * @property {boolean} [obvious]
 * @property {string} [basis] Stands for what it was offered on
 * @property {Arguments} [arguments]
 * @property {Question[]} [questions]
 *
 * @typedef {{label: string, tone: string}} Badge
 *
 * @typedef {object} Row
 * @property {string} name
 * @property {string} symbol
 * @property {boolean} destroyed
 * @property {Badge[]} badges
 * @property {string | null} details
 * @property {(string | null)[]} slots
 * @property {Offer[]} offers
 *
 * @typedef {object} Group
 * @property {string} id
 * @property {string} name
 * @property {string | null} superior
 * @property {string | null} symbol
 * @property {Badge[]} badges
 * @property {boolean} urgent Its state is
 * @property {string} brief
 * @property {[string, string][]} orders Each is a label and a text
 * @property {[string, string][]} facts
 * @property {Row[]} rows
 * @property {Offer[]} offers
 *
 * @typedef {object} Slip
 * @property {string} title
 * @property {string | null} from
 * @property {string} to
 * @property {string} when
 * @property {string | null} text
 * @property {string[]} notes
 * @property {Offer[]} offers
 *
 * @typedef {object} Item
 * @property {string} key
 * @property {string | null} player Who is to be told, for an assistant
 * @property {string} text
 * @property {boolean} unread
 * @property {Slip} [slip]
 * @property {boolean} [withdrawn] The page works this out
 *
 * @typedef {object} Force
 * @property {string} name
 * @property {number} depth
 * @property {string} symbol
 * @property {string} [player]
 * @property {Badge[]} badges
 * @property {string} [report]
 *
 * @typedef {{heading: string, headed: boolean, rows: string[][]}} Section
 * @typedef {{title: string, text: string | null, note: string | null}} Note
 *
 * @typedef {object} Roll
 * @property {string} title
 * @property {string | null} target
 * @property {number[]} dice
 * @property {string | null} result
 * @property {string} tone
 *
 * @typedef {object} TableScreen
 * @property {string | null} draw
 * @property {string | null} acting
 * @property {string | null} remaining
 * @property {Roll[]} rolls
 *
 * @typedef {object} Page
 * @property {string} title
 * @property {string} turn
 * @property {string | null} stage Whose bound it is, or the phase
 * @property {boolean} ours
 * @property {string | null} result
 * @property {boolean} done
 * @property {Offer[]} offers
 * @property {Item[]} inbox
 * @property {Note[]} held Messages that the umpire has not let in
 * @property {Section[]} lists
 * @property {Group[]} groups
 * @property {{name: string, units: Force[]}[]} forces
 * @property {Note[]} contacts
 * @property {Section[]} briefing
 * @property {TableScreen | null} table
 *
 * @typedef {object} Status As `status --json` gives it
 * @property {{id: string, name: string}[]} units
 * @property {{ref: number, from: string, to: string | null, text?: string | null, sent?: number}[]} [messages]
 *
 * @typedef {object} View
 * @property {string} seat
 * @property {"player" | "assistant" | "display"} role
 * @property {Status} status
 * @property {Page} page
 *
 * @typedef {{verb: string, arguments: Arguments, force?: boolean}} Command
 * @typedef {{commands: Command[], basis?: string}} Submission
 * @typedef {{status: number, error?: string, answer?: string, forceable?: boolean}} Answer
 */

export {};

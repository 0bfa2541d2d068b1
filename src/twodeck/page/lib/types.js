// The shapes that the app sends (app/view.py, app/setups.py) and accepts (app/actions.py).

/** @typedef {string} Game */
/** @typedef {"easy" | "medium" | "hard"} Level */

/**
 * @typedef {object} HouseRule
 * @property {string} name
 * @property {string} title
 * @property {string} explanation
 * @property {{value: string, label: string}[]} choices the default first
 */

/**
 * @typedef {object} GameInfo
 * @property {Game} game
 * @property {string} title
 * @property {HouseRule[]} houseRules
 * @property {{title: string, rules: Record<string, string>}[]} presets rules with a name of their own
 */

/**
 * @typedef {object} Pile
 * @property {string} name
 * @property {"cell" | "reserve" | "column" | "waste" | "stock" | "foundation"} kind
 * @property {string} [number]
 * @property {string} [suit]
 */

/**
 * A game under its house rules.
 * @typedef {object} Setup
 * @property {string} title
 * @property {string[]} ruleNames the house rules that differ from the default
 * @property {Pile[]} piles
 * @property {Record<string, string>} pileRules by kind of pile
 * @property {string} aim
 * @property {[heading: string, text: string][]} sections
 * @property {boolean} baseVaries
 * @property {boolean} kingMeetsAce
 */

/**
 * The cards and counts on the table. A card's id is its rank, suit and deck, such as `QH1`.
 * @typedef {object} Scene
 * @property {Record<string, string[]>} piles by name: t1-t10, c1-c3, f1-f8, r and w
 * @property {number} stock
 * @property {number | null} redeals
 * @property {string | null} base
 * @property {(string | null)[]} needs the card that each foundation takes next
 */

/** @typedef {Record<string, {targets: string[], best: string[]}>} Options by liftable card */
/** @typedef {{card: string | null, target: string}} Arrow a move; with no card, the stock's */

/**
 * @typedef {object} View
 * @property {Game} game
 * @property {number} attempt
 * @property {number} revision
 * @property {string | null} deal
 * @property {Record<string, string>} rules
 * @property {string} link
 * @property {Setup} setup
 * @property {Level | null} level
 * @property {string | null} day
 * @property {boolean} strict
 * @property {Scene} scene
 * @property {Options} options
 * @property {number} moves
 * @property {number} clock
 * @property {boolean} inProgress
 * @property {"won" | "lost" | "stuck" | null} ending
 * @property {{cards: string[], reason: string} | null} hopeless
 * @property {"won" | "not won" | null} result
 * @property {string | null} costOfLeaving
 * @property {boolean} replacesDamaged
 * @property {boolean} practice
 * @property {boolean} unaided
 * @property {boolean} mayBeHelped
 * @property {boolean} mayGoBack
 * @property {boolean} canRedo
 * @property {boolean} canFinish
 * @property {number | null} bookmark
 */

/**
 * @typedef {object} Reply
 * @property {View} view
 * @property {Settings} settings
 * @property {Scene[]} [via] the scenes on the way to the view's own
 * @property {string} [said] the moves made, in words
 * @property {string} [refusal]
 * @property {boolean} [stale]
 * @property {Question} [question] to be answered before the action is done
 * @property {string} [note]
 */

/**
 * @typedef {object} Bests at one level under one set of house rules
 * @property {number | null} seconds
 * @property {number | null} moves
 * @property {number} streak
 * @property {boolean} is_first_win
 * @property {("time" | "moves" | "streak")[]} beaten by the game in view
 */

/** @typedef {{home: number, cards: number, bests: Bests | null, par?: number}} Result */

/** @typedef {{arrow: Arrow | null, said: string, plan?: string[]}} Hint */

/** @typedef {{title: string, text: string, yes: string, no: string}} Question */

/**
 * @typedef {object} Verdict
 * @property {"winnable" | "unwinnable" | "unknown"} verdict
 * @property {string} said
 * @property {number} seconds how long the search was allowed
 * @property {number | null} [longer] the seconds of a longer one, if there is one
 */

/**
 * Something that is shown on the table and leaves the game as it is: a replay, lesson or puzzle.
 * @typedef {object} Playback
 * @property {string} name such as "replay"
 * @property {Setup} setup
 * @property {string} link
 * @property {Scene} scene
 * @property {Options} options
 * @property {number | string} cardsOf the attempt whose cards it shows, or a name for its own
 * @property {number | null} attempt the kept game that it is, if it is one
 * @property {(action: Action) => boolean | Promise<boolean>} take what it does with a player's move
 * @property {Record<string, {run: () => unknown, looksAvailable?: () => boolean}>} [commands] those
 *   that it takes over
 * @property {boolean} [canFinish]
 * @property {boolean} [outlastsGame] whether it stays when the game goes on in another window
 * @property {() => void} end
 */

/**
 * One position of a line of play: how it came about, and the move that follows it.
 * @typedef {{scene: Scene, said: string, move: string | null, arrow: Arrow | null}} Frame
 */

/** @typedef {{film: Frame[], setup: Setup, link: string, endsWon: boolean}} Line */

/**
 * @typedef {object} NewGame
 * @property {"new"} type
 * @property {string} [day]
 * @property {string | null} [deal]
 * @property {Level} [level]
 * @property {Record<string, string>} [rules]
 * @property {boolean} [strict]
 */

/**
 * @typedef {NewGame
 *   | {type: "move", card: string, target: string | null}
 *   | {type: "stock", hurried: boolean}
 *   | {type: "undo" | "redo" | "finish" | "restart" | "set-bookmark" | "go-to-bookmark"}
 *   | {type: "go-back", moves: number}
 *   | {type: "take-over", moves: string[]}
 *   | {type: "again" | "take-up", attempt: number, moves: number, line?: string}
 *   | {type: "resume", attempt: number}
 *   | {type: "open", text: string}} Action
 */

/**
 * A checked file or link.
 * @typedef {{game: Game, text: string | null, link: string | null, puzzle?: number}} Offer
 */

/**
 * @typedef {object} FixedSettings
 * @property {Game} game
 * @property {Level | "any"} level
 * @property {boolean} auto_play
 * @property {boolean} always_verdict
 * @property {string} felt
 * @property {"navy" | "crimson" | "forest" | "charcoal"} back
 * @property {string} theme
 * @property {boolean} four_colours
 * @property {boolean} large_print
 * @property {boolean} left_handed
 * @property {"off" | "fast" | "normal" | "slow"} speed
 * @property {boolean} sounds
 * @property {boolean} hide_clock
 */

/** @typedef {FixedSettings & Record<`offer_${Game}_lesson`, boolean>} Settings */

export {};

import type { Actor, Look, Role, Row } from './scene.ts';

/** Something a player can do by key, by button or from the list that Enter opens. */
export interface Action {
  id: string;
  /** Lower-case characters, `space`, or `shift+up` and its kin. Settings can replace them. */
  keys: string[];
  /** Its keys in the classic layout, where they differ. */
  classic?: string[];
  /** A word or two. */
  label: string;
  help: string;
  /** Actions of one group share an entry in the line of keys and in help, under the first one's words. */
  group?: string;
  /** It does some of the player's thinking. The host warns of that the first time, and then marks the run. */
  helps?: boolean;
}

export interface Press {
  /** The key itself, for digits and the like. Empty for a button or a choice from the list of actions. */
  key: string;
  /** `north`, `south`, `east`, `west`, `confirm` (Enter), or one of the game's actions. */
  action?: string;
}

/** Board cells that the window's edge points to while they are out of sight, with the sprites `toward-north` and its kin. */
export interface Beacons {
  cells: Iterable<number>;
  text: string;
  role: Role;
}

/** A stretch of a board's columns or rows, the last left out, and how many it has in all. */
export interface Extent {
  from: number;
  to: number;
  of: number;
}

/** A picture that takes the board's place. It is told its room, and what the window would show of the board. */
export type Sheet = (room: { width: number; height: number; columns: Extent; rows: Extent; unicode?: boolean }) => {
  rows: Row[];
  /** The board's column and row that a place on it stands for. */
  tileAt(x: number, y: number): [x: number, y: number] | undefined;
};

/** Drawn over the scene and never recorded. */
export interface Overlay {
  actors?: Actor[];
  /** Shown at the end of the log. */
  prompt?: Row[];
  /** The action whose button is marked as chosen. */
  selected?: string;
  /** Where the window should look instead. */
  focus?: [x: number, y: number];
  /** The tile for the terminal's cursor, where that is neither the focus nor the selected button. */
  cursor?: [x: number, y: number];
  /** In place of the scene's. */
  portrait?: Look;
  beacons?: Beacons[];
  sheet?: Sheet;
}

/** What keys and clicks do now. Esc leaves any mode but the first. */
export interface Mode {
  /** Returns true to keep a `confirm` in the first mode from opening the list of actions. */
  press(press: Press): boolean | void;
  /** A click on the board, in its columns and rows. */
  click?(x: number, y: number): void;
  /** A click with the other button. */
  otherClick?(x: number, y: number): void;
  /** The mouse has come to rest on another tile, or has left the board. */
  point?(tile: [x: number, y: number] | undefined): void;
  overlay?(): Overlay;
  /** The line of keys, most useful first: ids of actions (`move` for the four directions), or keys with labels. */
  keys(): (string | [key: string, label: string])[];
}

/** The first mode of a run. */
export interface Controller extends Mode {
  /** The actions that Enter lists, so that arrows, Enter and Esc alone can finish the game. */
  offered(): string[];
  /** Called after each step that the player or the clock made. */
  stepped?(): void;
}

export interface MenuItem {
  label: string | Row;
  /** A key that chooses it at once. */
  key?: string;
  /** Typing the start of this word selects it. */
  word?: string;
  /** Shown under the list while the item is selected. */
  detail?: Row[];
  /** Why it cannot be chosen. */
  disabled?: string;
  run(): void;
}

/** A list over the game, which pauses a real-time one. It closes before the chosen item runs. */
export interface Menu {
  title: string;
  intro?: Row[];
  items: MenuItem[];
  selected?: number;
  /** It is a question. No held key answers one, and no mashed key one that the player did not see coming. */
  asks?: 'as-expected' | 'suddenly';
  /** It is narrow and keeps to the lower right, so that the middle of the board stays in sight. */
  aside?: boolean;
  /** Each item has its detail under it, for comparing, if there is room for them all. */
  spread?: boolean;
  /** The bot has an answer to it, so the key for a hint closes it and gives one. */
  takesHints?: boolean;
  /** Runs when it is closed without a choice. */
  cancel?(): void;
}

/**
 * One step of an automatic walk, or why it stops (nothing, when the reason is plain to see). A step that did the
 * player's thinking for them says so, and marks the run as a hint would.
 */
export type Stride = { command: string; isHint?: boolean } | { stop: string };

/** Moves the window over a board that does not fit it. When the scene's focus moves, the window goes back to that. */
export interface Camera {
  pan(columns: number, rows: number): void;
  /** As far as one press of a key pans, so many times each way. */
  stride(across: number, down: number): void;
  centreOn(x: number, y: number): void;
  /** Moves as little as brings these tiles into sight. Where not all fit, the first are kept. */
  reveal(tiles: readonly (readonly [x: number, y: number, ...unknown[]])[]): void;
  follow(): void;
}

/** What the host lends to a game's controls. */
export interface Ui<View, Memory = unknown> {
  view(): View;
  memory(): Memory;
  /** Plays a command. A refusal is shown to the player, and gives false. */
  send(command: string): boolean;
  /** Shows a notice until the next key. It is not recorded. */
  say(text: string, role?: Role): void;
  enter(mode: Mode): void;
  leave(): void;
  choose(menu: Menu): void;
  confirm(question: string, yes: () => void): void;
  /** A page to read. */
  show(title: string, rows: Row[]): void;
  /** Plays strides briskly until one stops, one is refused or a key is pressed. */
  auto(next: () => Stride): void;
  camera: Camera;
  /** How many times faster than normal the clock runs. */
  pace(times: number): void;
}

export interface Controls<View, Memory = unknown> {
  actions: Action[];
  attach(ui: Ui<View, Memory>): Controller;
}

// A scene is what to show, as data that belongs to no game and no terminal size. Run files store scenes, so
// everything here is a file format: add to it, and never change what a field means.

/** Colours by meaning. A theme resolves them, and an unknown one falls back to `text`. */
export const ROLES = [
  ...['text', 'dim', 'faint', 'title', 'accent', 'good', 'warn', 'danger'],
  ...['hero', 'ally', 'monster', 'treasure', 'item', 'magic', 'smell', 'fog'],
  ...['wall', 'floor', 'wood', 'grass', 'meadow', 'water', 'ice', 'fire'],
  ...['diamond', 'ruby', 'sapphire', 'emerald'],
  ...['rock', 'vein', 'rim', 'hollow', 'cave', 'tunnel', 'ledge', 'glow', 'torch', 'haze', 'reek', 'wisp', 'dust'],
  ...['moss', 'sunlight', 'shadow', 'hide', 'belly', 'bone', 'blood', 'skin', 'cloak', 'amber'],
  ...['sandstone', 'ochre', 'verdigris', 'slate', 'amethyst', 'lapis', 'untrodden', 'byway', 'peril'],
  ...['brick', 'loam', 'chalk', 'clay', 'glaze', 'silk', 'iron', 'kelp'],
  ...['granite', 'gilt', 'basalt', 'walnut', 'frost', 'gore', 'coral', 'cinder'],
  ...['pasture', 'barley', 'heather', 'bog', 'ashfield', 'canopy', 'leaf', 'lake', 'crag', 'snow', 'roof', 'steel'],
  ...['backcloth', 'horizon'],
  ...['warband', 'frenzy', 'homestead', 'menace', 'crossfire', 'pond', 'courtyard', 'thatch'],
  ...['lane', 'swathe', 'gloaming', 'midnight', 'murk', 'floodwater', 'stalk', 'pallor', 'pipper', 'twinpip'],
  ...['gulpwort', 'daybell', 'wickbud', 'stump', 'puffball', 'bangroot', 'icemint', 'shambler', 'potter', 'jogger'],
  ...['leaper', 'grump', 'boiler', 'mossback', 'sexton', 'delver', 'usher', 'crier'],
] as const;
export type Role = (typeof ROLES)[number];

/** A sprite at one tile size. Spaces are see-through, no-break spaces are not, and a run of `§` holds the text. */
export interface Frame {
  rows: string[];
  /** The offset within the tile. A frame may reach outside its tile. */
  x?: number;
  y?: number;
  /**
   * Makes the rows a painting. Each character is then a pixel of so many quarters of a cell across and down, in the
   * colour that the sprite's palette gives it, or else the sprite's own. The offset counts quarters too.
   */
  pixel?: [across: number, down: number];
}

export interface Sprite {
  /** One for each of the tileset's sizes; the last stands in for any that are missing. */
  frames: Frame[];
  /** For ASCII terminals, where swapping each character for its usual stand-in would not read well. */
  ascii?: Frame[];
  /** For terminals with both Unicode and 256 colours. Only these can be paintings, and their text too is in paint. */
  rich?: Frame[];
  palette?: Record<string, Role>;
  /**
   * What it covers in its own colour is floor, and its other colours go under any floor. A sprite that is `onFloor` is
   * drawn only where an earlier layer has laid some.
   */
  isFloor?: boolean;
  onFloor?: boolean;
  role?: Role;
  bold?: boolean;
  /** A tint behind the frame's whole area, spaces included. It is lost without colour, so it must only decorate. */
  ground?: Role;
}

export interface Tileset {
  /** Tile sizes as [columns, rows], smallest first. The largest at which the whole board fits is used. */
  sizes: [number, number][];
  sprites: Record<string, Sprite>;
}

/** Besides those that boards name, `portraits` holds the looks of a scene's portrait, and `posters` those of beats. */
export type Art = Record<string, Tileset>;

/**
 * What a cell or an actor looks like: layers from back to front, joined by `|`. A layer is `sprite`, `sprite:role`,
 * `sprite=text` or `sprite:role=text`. The role replaces the sprite's own, or its ground when it has no role.
 */
export type Look = string;

export interface Board {
  /** Changes whenever the board is another place, such as a new level. */
  place: string;
  tileset: string;
  width: number;
  height: number;
  /** The look of cells that have none. */
  backdrop?: Look;
  /** The focus stays in the very centre, instead of the window stopping at the edges. Only `leastInSight` enlarges it. */
  centred?: boolean;
  /** The side panel takes the screen's full height, and the log only the board's width. */
  tallPanel?: boolean;
  /** Take the place of the one backdrop, each cell always getting the same. */
  backdrops?: Look[];
  /** A board that cannot fit whole takes the largest tiles of which so many do, instead of the smallest. */
  leastInSight?: [columns: number, rows: number];
}

/** Something drawn over the cells: column, row (both may be fractions), look, and a height that orders them. */
export type Actor = [x: number, y: number, look: Look, z?: number];

/** A moment of an animation. It lies over the scene that its step led to, so skipping it loses nothing. */
export interface Beat {
  ms: number;
  actors?: Actor[];
  /** The scene's actors whose ids begin with this are left out. */
  hides?: string;
  portrait?: Look;
  /** Takes the board's place. These stand on one tile, which is as large as will fit. */
  poster?: Actor[];
}

export interface Label {
  text: string;
  role?: Role;
  bold?: boolean;
  /** Makes it a button, drawn with the key that the action is bound to. */
  action?: string;
}

export interface Bar {
  value: number;
  max: number;
  role?: Role;
  /** Without a width the bar takes the room that the rest of its row leaves. */
  width?: number;
}

/** Takes the room that the rest of its row leaves, repeating one character. */
export interface Fill {
  fill: string;
}

export type Span = string | Label | Bar | Fill;

/** A panel's row. One that is only text wraps when it is too long; one with a bar, fill or button is cut. */
export type Row = Span[];

/**
 * `top` lies over the board, `side` to its right (22 columns at 80x24) and `bottom` under the log. `main` replaces
 * the board when it has rows. `notes` follows `side` as far as there is room. `banner` is framed and centred over the
 * board.
 */
export const PANELS = ['top', 'main', 'side', 'notes', 'bottom', 'banner'] as const;
export type PanelName = (typeof PANELS)[number];

/** A line of narration. */
export type Line = [text: string, role?: Role];

/** Everything but the board's cells, told whole at each step. The engine stores only what changed. */
export interface Dressing {
  /** Shown in the title bar, after the game's name. */
  title: string;
  focus: [x: number, y: number];
  actors?: Record<string, Actor>;
  panels: Partial<Record<PanelName, Row[]>>;
  /** Drawn at the foot of the side panel, as large as its own rows leave room for. It comes before the notes. */
  portrait?: Look;
  /** Names of files in assets/sounds: one to loop, and some to play every few seconds. */
  music?: string;
  ambient?: string[];
}

export interface ScenePatch {
  /** A new board starts with no cells. */
  board?: Board;
  /** Cell indices (row * width + column) by their new look. The empty look clears a cell. */
  cells?: [look: Look, ...indices: number[]][];
  title?: string;
  focus?: [x: number, y: number];
  actors?: [id: string, actor: Actor | null][];
  /** For each panel that changed: its new length, and the rows that differ. */
  panels?: Partial<Record<PanelName, [length: number, ...rows: [index: number, row: Row][]]>>;
  portrait?: Look;
  say?: Line[];
  /** How many of the lines said are old ones, repeated by a key frame. */
  stale?: number;
  sounds?: string[];
  beats?: Beat[];
  music?: string;
  ambient?: string[];
}

export interface Scene {
  board: Board;
  cells: Map<number, Look>;
  title: string;
  focus: [x: number, y: number];
  actors: Map<string, Actor>;
  panels: Record<PanelName, Row[]>;
  portrait: Look;
  log: Line[];
  /** How many lines at the end of the log came with the latest step that said anything. */
  fresh: number;
  music: string;
  ambient: string[];
  /** A renderer leaves an empty list here, and patches add the cells that they change. It is never stored. */
  changedCells?: number[];
}

// Where the parts of a scene go, and what rows each holds.
import { clamp } from '../../engine/numbers.ts';
import type { Board, Line, Row, Scene, Tileset } from '../../engine/scene.ts';
import { boxOf, type Box } from './box.ts';
import { Wrapper } from './panel.ts';

/** The log gives up rows down to this many, its rule included, to let a whole board fit. */
const LEAST_LOG = 2;
const MOST_TOP_ROWS = 6;
const MOST_BOTTOM_ROWS = 4;

export interface Layout {
  /** An index into the tileset's sizes. */
  size: number;
  /** Where the board is laid out, and the part of that which the log leaves in sight. */
  window: Box;
  board: Box;
  top: Box;
  side: Box;
  log: Box;
  bottom: Box;
  /** The line over the log, where there is room for one. */
  rule?: Box;
  /** The side panel runs down beside the log. */
  isTall: boolean;
}

export interface PanelRows {
  top: Row[];
  main: Row[];
  side: Row[];
  /** How many of the side's rows are its own, and not notes. */
  ownSide: number;
  log: Row[];
  bottom: Row[];
}

/** The largest tile size at which the whole board fits, else the largest at which enough of it does. */
function fittingSize({ sizes }: Tileset, board: Board, width: number, height: number): number {
  const largestFor = (columns: number, rows: number): number =>
    sizes.findLastIndex(([across, down]) => across * columns <= width && down * rows <= height);
  const whole = board.centred ? -1 : largestFor(board.width, board.height);
  return Math.max(0, whole < 0 && board.leastInSight ? largestFor(...board.leastInSight) : whole);
}

/** Lays scenes out for one size of canvas. It leaves the first and last rows to the screen. */
export class Arranger {
  private readonly width: number;
  private readonly height: number;
  private readonly boardWidth: number;
  private readonly beside: Wrapper;
  private readonly overBoard: Wrapper;
  private readonly across: Wrapper;
  /** Each line of narration as a row: while it is fresh, and after. */
  private readonly narration = new WeakMap<Line, { fresh: Row; faded: Row }>();

  /** Where buttons do nothing, as in a replay, they are not drawn as buttons. */
  constructor(width: number, height: number, hasButtons: boolean) {
    const sideWidth = clamp(Math.floor(width / 5), 22, 34);
    this.width = width;
    this.height = height;
    // At 80 columns there is none to spare for a right margin.
    this.boardWidth = width - sideWidth - (width > 82 ? 3 : 2);
    this.beside = new Wrapper(sideWidth, hasButtons);
    this.overBoard = new Wrapper(this.boardWidth - 2, hasButtons);
    this.across = new Wrapper(width - 2, hasButtons);
  }

  /** `notices` follow the log, and `otherSide` takes the place of the scene's side panel. */
  arrange(scene: Scene, tileset: Tileset, notices: readonly Row[], otherSide?: Row[]): [Layout, PanelRows] {
    const { panels, board } = scene;
    const { boardWidth, beside, overBoard, across } = this;
    const isTall = Boolean(board.tallPanel) || otherSide !== undefined;
    const top = overBoard.wrapAll(panels.top).slice(0, MOST_TOP_ROWS);
    const bottom = across.wrapAll(panels.bottom).slice(0, MOST_BOTTOM_ROWS);
    const floor = this.height - 1 - bottom.length;
    const side = otherSide ? beside.wrapWhole(otherSide, floor - 1) : beside.wrapAll(panels.side);
    const ownSide = side.length;
    if (!otherSide) beside.wrapAll(panels.notes, side);

    const room = floor - 1 - top.length;
    // The end screen adds a row at the bottom. The log pays for it, so that the last scene keeps its size.
    const { size, logHeight } = this.share(room, otherSide ? 1 : 0, tileset, board);
    const window = boxOf(0, 1 + top.length, boardWidth, room - logHeight);

    const logWrapper = isTall ? overBoard : across;
    const hasRule = logHeight > LEAST_LOG;
    const logLines = hasRule ? logHeight - 1 : logHeight;
    const log = this.logRows(scene, notices, logWrapper, logLines).slice(-Math.floor(room / 2));
    // A long message rises over the board instead of being cut.
    const logTop = floor - Math.max(logLines, log.length);
    const boardEnd = hasRule ? logTop - 1 : logTop;
    const layout: Layout = {
      size,
      window,
      board: boxOf(0, window.y, boardWidth, boardEnd - window.y),
      top: boxOf(1, 1, overBoard.width, top.length),
      side: boxOf(boardWidth + 2, 1, beside.width, (isTall ? floor : boardEnd) - 1),
      log: boxOf(1, logTop, logWrapper.width, floor - logTop),
      bottom: boxOf(1, floor, across.width, bottom.length),
      rule: hasRule ? boxOf(0, boardEnd, isTall ? boardWidth : this.width, 1) : undefined,
      isTall,
    };
    return [layout, { top, main: overBoard.wrapAll(panels.main), side, ownSide, log, bottom }];
  }

  /** Shares some rows between the board and the log. */
  private share(room: number, logLends: number, tileset: Tileset, board: Board): { size: number; logHeight: number } {
    const usualLog = clamp(Math.floor(this.height / 6) + 1, 5, 9);
    const size = fittingSize(tileset, board, this.boardWidth, room - usualLog + logLends);
    const leftOver = room - board.height * tileset.sizes[size]![1];
    // A board that scrolls sideways needs the rule, which carries its scroll bar.
    const isTooWide = board.width * tileset.sizes[size]![0] > this.boardWidth;
    const canFit = !board.centred && leftOver >= (isTooWide ? LEAST_LOG + 1 : LEAST_LOG - 1);
    if (!canFit) return { size, logHeight: usualLog };
    return { size, logHeight: Math.min(leftOver, usualLog + (this.height <= 24 ? 1 : 0)) };
  }

  /** The newest lines of the log, oldest first. All that is fresh is kept, even past the room asked for. */
  private logRows({ log, fresh }: Scene, notices: readonly Row[], wrapper: Wrapper, room: number): Row[] {
    const rows = wrapper.wrapAll(notices);
    for (let at = log.length - 1; at >= 0; at--) {
      const isFresh = at >= log.length - fresh;
      const wrapped = wrapper.wrap(this.rowOf(log[at]!, isFresh));
      // A short log belongs to a game in a hurry, whose board must not be covered.
      const insists = isFresh && notices.length === 0 && room > LEAST_LOG;
      if (rows.length + wrapped.length > room && !insists && rows.length > 0) break;
      rows.unshift(...wrapped);
    }
    return rows;
  }

  private rowOf(line: Line, isFresh: boolean): Row {
    let rows = this.narration.get(line);
    if (!rows) {
      const [text, role] = line;
      rows = { fresh: [{ text, role }], faded: [{ text, role: 'faint' }] };
      this.narration.set(line, rows);
    }
    return isFresh ? rows.fresh : rows.faded;
  }
}

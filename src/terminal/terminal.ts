import type { Cells } from './cells.ts';
import type { Input } from './input.ts';

export interface Abilities {
  colours: 0 | 8 | 256;
  unicode: boolean;
  /** The terminal takes the modes that mark pastes and frames, and report the mouse. */
  modern: boolean;
  /** A paste is sure to arrive marked. */
  marksPastes: boolean;
}

export interface TerminalEvents {
  /** Everything that one read held. */
  input(inputs: Input[]): void;
  resize(): void;
  /** The terminal has gone, as when its window is closed. */
  gone(): void;
}

/** Cells out, keys and clicks in. */
export interface Terminal {
  readonly width: number;
  readonly height: number;
  readonly abilities: Abilities;
  open(events: TerminalEvents): void;
  show(cells: Cells): void;
  /** Forgets what is on the screen, so that the next frame is drawn whole. */
  forget(): void;
  /** Gives the terminal back to the shell until the job is brought to the front again. */
  suspend(): void;
  close(): void;
}

const MONOCHROME = /^(vt\d+|dumb)|-m(ono)?$/;
const EIGHT_COLOURS = /^(linux|ansi|cons25|xterm-(color|16color)|screen$|tmux$|xterm$|rxvt$)/;
const MANY_COLOURS = /256|direct|truecolor|kitty|alacritty|foot|wezterm|ghostty|iterm|contour/;
const OLD = /^(vt\d+|linux|ansi|cons25)/;

/** What FORCE_COLOR asks for: 0 is none, 1 the basic colours at least, and 2 or more the 256. */
export function forcedColours({ FORCE_COLOR: level }: NodeJS.ProcessEnv): Abilities['colours'] | undefined {
  if (!level) return undefined;
  if (level === '0' || level === 'false') return 0;
  return Number(level) >= 2 ? 256 : 8;
}

/** For what is written to a file, where this terminal's own abilities do not matter. */
export function wantsColour(env: NodeJS.ProcessEnv, wants: { color?: boolean }): boolean {
  return wants.color !== false && coloursOf(env, '', true) > 0;
}

function coloursOf(env: NodeJS.ProcessEnv, term: string, isRich: boolean): Abilities['colours'] {
  const forced = forcedColours(env);
  if (forced === undefined && (env.NO_COLOR || MONOCHROME.test(term))) return 0;
  if (forced === 0 || forced === 256) return forced;
  return isRich ? 256 : 8;
}

/** Judged from the environment, because blessed misreads current terminfo files. */
export function abilitiesOf(
  env: NodeJS.ProcessEnv,
  wants: { color?: boolean; ascii?: boolean },
  platform = process.platform,
): Abilities {
  const term = (env.TERM ?? '').toLowerCase();
  const isWindows = platform === 'win32';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const isRich = MANY_COLOURS.test(term) || isWindows || (Boolean(env.COLORTERM) && !OLD.test(term));
  const modern = !OLD.test(term) && (isRich || EIGHT_COLOURS.test(term));
  return {
    colours: wants.color === false ? 0 : coloursOf(env, term, isRich),
    // The Linux console's usual fonts lack most of the art, whatever the locale says.
    unicode: !wants.ascii && (isWindows || /utf-?8/i.test(locale)) && !OLD.test(term),
    modern,
    // On Windows, Node 20 reads the console's key events, and the marks are not among them.
    marksPastes: modern && !isWindows,
  };
}

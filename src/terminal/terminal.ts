import type { Cells } from './cells.ts';
import type { Input } from './keys.ts';

export interface Abilities {
  colours: 0 | 8 | 256;
  unicode: boolean;
  /** The terminal marks what is pasted, and reports the mouse. */
  modern: boolean;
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
  /** Gives the terminal back to the shell until the job is brought to the front again. */
  suspend(): void;
  close(): void;
}

const MONOCHROME = /^(vt\d+|dumb)|-m(ono)?$/;
const EIGHT_COLOURS = /^(linux|ansi|cons25|xterm-(color|16color)|screen$|tmux$|xterm$|rxvt$)/;
const MANY_COLOURS = /256|direct|truecolor|kitty|alacritty|foot|wezterm|ghostty|iterm|contour/;
const OLD = /^(vt\d+|linux|ansi|cons25)/;

/** Judged from the environment, because blessed misreads current terminfo files. */
export function abilitiesOf(env: NodeJS.ProcessEnv, wants: { color?: boolean; ascii?: boolean }): Abilities {
  const term = (env.TERM ?? '').toLowerCase();
  const isWindows = process.platform === 'win32';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const isRich = MANY_COLOURS.test(term) || isWindows || (Boolean(env.COLORTERM) && !OLD.test(term));
  const isPlain = wants.color === false || Boolean(env.NO_COLOR) || MONOCHROME.test(term);
  return {
    colours: isPlain ? 0 : isRich ? 256 : 8,
    // The Linux console's usual fonts lack most of the art, whatever the locale says.
    unicode: !wants.ascii && (isWindows || /utf-?8/i.test(locale)) && !OLD.test(term),
    modern: !OLD.test(term) && (isRich || EIGHT_COLOURS.test(term)),
  };
}

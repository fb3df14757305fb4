import { EventEmitter } from 'node:events';
import Tput from 'blessed/lib/tput.js';
import unicode from 'blessed/lib/unicode.js';
import Screen from 'blessed/lib/widgets/screen.js';
import { columnsOf } from '../strings/width.ts';
import type { Cells } from './cells.ts';
import { Keyboard } from './keyboard.ts';
import type { Abilities, Terminal, TerminalEvents } from './terminal.ts';

const CURSOR_ON = '\x1b[?25h';
const CURSOR_OFF = '\x1b[?25l';

const fixed = (sequence: string) => () => sequence;

// blessed misreads current terminfo files, printing stack traces or dropping to 8 colours, and compiling one costs
// milliseconds. Every terminal in use understands these few sequences, and themes keep to the colours that it has.
Tput.prototype.setup = function (): void {
  Object.assign(this, {
    bools: {},
    numbers: {},
    strings: { parm_right_cursor: true },
    unicode: true,
    colors: 256,
    clear: fixed('\x1b[H\x1b[2J'),
    cup: (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`,
    cuf: (columns: number) => `\x1b[${columns}C`,
    smcup: fixed('\x1b[?1049h'),
    rmcup: fixed('\x1b[?1049l'),
    civis: fixed(CURSOR_OFF),
    cnorm: fixed(CURSOR_ON),
    ...Object.fromEntries(['keypad_xmit', 'keypad_local', 'csr', 'sc', 'rc'].map((name) => [name, fixed('')])),
  });
};

// blessed measures emoji as one column.
unicode.charWidth = columnsOf;

// Clicks, and motion where the terminal has it, in the SGR form, since the default overflows on wide screens; and marked pastes.
const REPORTS_ON = '\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h';
const REPORTS_OFF = '\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l';
// A frame can arrive in pieces. A terminal that knows these marks shows it only when it is whole; others ignore them.
const FRAME_BEGINS = '\x1b[?2026h';
const FRAME_ENDS = '\x1b[?2026l';
const PLAIN_PEN = '\x1b[m\x1b(B\x0f';

function screenOnStandardOutput(): Screen {
  // Under tmux blessed would start a process to ask its version, for features that are not used here.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  // It gets no real input, since Keyboard does the reading.
  const screen = new Screen({ input: new EventEmitter(), terminal: 'xterm' });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return screen;
}

export class BlessedTerminal implements Terminal {
  readonly abilities: Abilities;
  private screen?: Screen;
  private events?: TerminalEvents;
  private keyboard?: Keyboard;
  /** What last placed the cursor. */
  private parking = '';
  /** The lines that hold the last frame. blessed makes blank ones whenever it clears the terminal. */
  private filled?: Screen['lines'];

  constructor(abilities: Abilities) {
    this.abilities = abilities;
  }

  get width(): number {
    return this.screen?.cols ?? 80;
  }

  get height(): number {
    return this.screen?.rows ?? 24;
  }

  open(events: TerminalEvents): void {
    const { stdin, stdout } = process;
    // Some serial lines and containers report no size at all.
    if (!stdout.columns || !stdout.rows) Object.assign(stdout, { columns: 80, rows: 24 });
    this.events = events;
    this.screen = screenOnStandardOutput();
    this.listen(true);

    this.keyboard = new Keyboard(stdin, this.abilities.marksPastes, events.input);
    // Closing the window ends standard input before any SIGHUP handler runs.
    stdin.on('end', events.gone).on('error', events.gone);
    stdout.on('error', events.gone).on('resize', events.resize);
  }

  show({ width, height, characters, styles, changedRows, cursor, showsCursor }: Cells): void {
    const { screen } = this;
    if (!screen || width !== screen.cols || height !== screen.rows) return void (this.filled = undefined);
    const isWhole = this.filled !== screen.lines;
    this.filled = screen.lines;
    let hasChanged = isWhole;
    // Writing cells straight into blessed's lines is some 20 times quicker than giving it text to parse.
    for (let y = 0; y < height; y++) {
      if (!isWhole && !changedRows[y]) continue;
      const line = screen.lines[y]!;
      for (let x = 0, at = y * width; x < width; x++, at++) {
        const cell = line[x]!;
        let character = characters[at]!;
        if (character === '') {
          // Until a wide character turns up, blessed is spared measuring every one that it draws.
          screen.fullUnicode = true;
          character = ' ';
        }
        if (cell[0] === styles[at] && cell[1] === character) continue;
        cell[0] = styles[at]!;
        cell[1] = character;
        line.dirty = hasChanged = true;
      }
    }
    const parking = cursor ? `\x1b[${cursor.y + 1};${cursor.x + 1}H${showsCursor ? CURSOR_ON : ''}` : '';
    if (hasChanged || parking !== this.parking) this.send(screen, parking);
  }

  forget(): void {
    // Whatever garbled the screen may also have reset the terminal, or left it in another colour or character set.
    process.stdout.write(PLAIN_PEN);
    this.listen(true);
    this.screen?.realloc();
  }

  suspend(): void {
    if (!this.screen || process.platform === 'win32') return;
    this.listen(false);
    this.screen.leave();
    // The whole group stops, so that a shell that ran `npm start` gets its prompt back. This returns after `fg`.
    process.kill(0, 'SIGTSTP');
    // The size may have changed while the job slept, and no signal will have said so.
    process.emit('SIGWINCH');
    this.screen.enter();
    this.listen(true);
    this.events?.resize();
  }

  close(): void {
    const { screen } = this;
    if (!screen) return;
    this.keyboard?.stop();
    try {
      this.listen(false);
      screen.destroy();
      process.stdin.pause();
    } catch {
      // The terminal has gone, so there is nothing to put back.
    }
    this.screen = undefined;
  }

  private send(screen: Screen, parking: string): void {
    const { program } = screen;
    const { modern } = this.abilities;
    this.parking = parking;
    // The opening goes in first, because blessed sets a timer to flush a buffer that it finds empty.
    program._buf = (modern ? FRAME_BEGINS : '') + CURSOR_OFF + program._buf;
    screen.draw(0, screen.rows - 1);
    program._buf += parking + (modern ? FRAME_ENDS : '');
    program.flush();
  }

  private listen(isOn: boolean): void {
    this.screen?.program.flush();
    if (this.abilities.modern) process.stdout.write(isOn ? REPORTS_ON : REPORTS_OFF);
    process.stdin.setRawMode(isOn);
  }
}

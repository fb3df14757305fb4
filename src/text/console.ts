import { createInterface } from 'node:readline';
import { Chalk, type ChalkInstance } from 'chalk';
import { toAscii } from '../engine/ascii.ts';
import { printable } from '../engine/prose.ts';
import type { Line } from '../engine/scene.ts';

/** Lines in and out, for the text and JSON front ends. */
export interface Console {
  /** The next line, or undefined when input has ended. `prompt` is shown only to a person at a terminal. */
  read(prompt: string): Promise<string | undefined>;
  say(lines: readonly Line[]): void;
  /** One line exactly as given. */
  print(line: string): void;
  warn(message: string): void;
  close(): void;
}

// Only the terminal's own basic colours, which its owner has tuned to read on its background.
function paint(chalk: ChalkInstance, role: string | undefined): ChalkInstance | undefined {
  switch (role) {
    case 'title':
    case 'hero':
    case 'warn':
      return chalk.bold;
    case 'danger':
    case 'monster':
    case 'fire':
      return chalk.red.bold;
    case 'good':
    case 'smell':
      return chalk.green;
    case 'treasure':
    case 'magic':
      return chalk.magenta;
    case 'accent':
    case 'item':
      return chalk.cyan;
  }
  return undefined;
}

/** Breaks a line at spaces. Rows of a map or a table, which hold runs of spaces, are left alone. */
function wrapped(text: string, width: number): string {
  if (text.length <= width || text.includes('  ') || /^dungeon /.test(text)) return text;
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd();
}

export function standardConsole(look: { colour: boolean; unicode: boolean; interactive: boolean }): Console {
  const { stdin, stdout, stderr } = process;
  const chalk = new Chalk({ level: look.colour ? 1 : 0 });
  const safe = (text: string): string => (look.unicode ? printable(text) : toAscii(printable(text)));
  let reader: ReturnType<typeof createInterface> | undefined;
  let lines: AsyncIterator<string> | undefined;
  let hasEnded = false;

  return {
    async read(prompt) {
      if (!reader) {
        const isEditable = look.interactive && process.env.TERM !== 'dumb';
        reader = createInterface({
          input: stdin,
          output: look.interactive ? stdout : undefined,
          terminal: isEditable,
          crlfDelay: Infinity,
        });
        // While readline edits a line, Ctrl-C arrives as a key and not as a signal.
        reader.on('SIGINT', () => process.kill(process.pid, 'SIGINT')).on('close', () => (hasEnded = true));
        reader.on('SIGCONT', () => reader?.prompt(true));
      }
      lines ??= reader[Symbol.asyncIterator]();
      if (look.interactive && !hasEnded) {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      // Waiting for a slow reader keeps unread answers from piling up in memory.
      if (stdout.writableNeedDrain) await new Promise((done) => stdout.once('drain', done));
      const next = await lines.next();
      return next.done ? undefined : next.value;
    },
    say(told) {
      const width = stdout.isTTY && stdout.columns > 20 ? stdout.columns - 1 : Infinity;
      const shown = told.map(([text, role]) => {
        const line = wrapped(safe(text), width);
        return `${paint(chalk, role)?.(line) ?? line}\n`;
      });
      if (shown.length > 0) stdout.write(shown.join(''));
    },
    print: (line) => void stdout.write(`${line}\n`),
    warn: (message) => void stderr.write(`${safe(message)}\n`),
    close: () => reader?.close(),
  };
}

/** JSON with every control code escaped, since JSON.stringify leaves some that a terminal would obey. */
export function jsonLine(value: unknown, asciiOnly = false): string {
  const unsafe = asciiOnly ? /[\x7f-\uffff]/g : /[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
  return JSON.stringify(value).replace(unsafe, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

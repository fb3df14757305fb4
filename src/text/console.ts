import { createInterface } from 'node:readline';
import { Chalk, type ChalkInstance } from 'chalk';
import type { Line } from '../engine/scene.ts';
import { breathe } from '../host/clock.ts';
import { toAscii } from '../strings/ascii.ts';
import { printable } from '../strings/prose.ts';
import { linesFrom } from './lines.ts';

/** Lines in and out, for the text and JSON front ends. */
export interface Console {
  /** The next line, or undefined when input has ended. `prompt` is shown only to a person at a terminal. */
  read(prompt: string): Promise<string | undefined>;
  /** Waits for a slow reader, so that unread output does not pile up in memory, and lets signals in. */
  keepPace(): Promise<void>;
  say(lines: readonly Line[]): void;
  /** Lines to be copied, which are never wrapped. */
  sayUnbroken(lines: readonly string[]): void;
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
  if (text.length <= width || text.includes('  ')) return text;
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd();
}

export function standardConsole(look: { colour: boolean; unicode: boolean; interactive: boolean }): Console {
  const { stdin, stdout, stderr } = process;
  const chalk = new Chalk({ level: look.colour ? 1 : 0 });
  const safe = (text: string): string => (look.unicode ? printable(text) : toAscii(printable(text)));
  let reader: ReturnType<typeof createInterface> | undefined;
  let lines: AsyncIterator<string> | undefined;
  let hasEnded = false;

  const typedLines = (): AsyncIterator<string> => {
    reader = createInterface({
      input: stdin,
      output: stdout,
      terminal: process.env.TERM !== 'dumb',
      crlfDelay: Infinity,
    });
    // While readline edits a line, Ctrl-C arrives as a key and not as a signal.
    reader.on('SIGINT', () => process.kill(process.pid, 'SIGINT')).on('close', () => (hasEnded = true));
    reader.on('SIGCONT', () => reader?.prompt(true));
    return reader[Symbol.asyncIterator]();
  };
  const keepPace = async (): Promise<void> => {
    if (stdout.writableNeedDrain) await new Promise((done) => stdout.once('drain', done));
    await breathe();
  };

  return {
    async read(prompt) {
      lines ??= look.interactive ? typedLines() : linesFrom(stdin.setEncoding('utf8'));
      if (reader && !hasEnded) {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      await keepPace();
      const next = await lines.next();
      return next.done ? undefined : next.value;
    },
    keepPace,
    sayUnbroken: (told) => void stdout.write(told.map((line) => `${safe(line)}\n`).join('')),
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
    close() {
      reader?.close();
      // Input may still be open, and must not keep the program waiting.
      stdin.destroy();
    },
  };
}

/** JSON with every control code escaped, since JSON.stringify leaves some that a terminal would obey. */
export function jsonLine(value: unknown, asciiOnly = false): string {
  const unsafe = asciiOnly ? /[\x7f-\uffff]/g : /[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
  return JSON.stringify(value).replace(unsafe, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

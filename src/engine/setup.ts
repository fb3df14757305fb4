import { listed, quoted } from '../strings/prose.ts';
import { UsageFault } from './faults.ts';

/** Settings as they were typed, by field. A toggle is `true` or `false`, and a pick is its choices joined by commas. */
export type Values = Readonly<Record<string, string | undefined>>;

/** What set-up may ask of the host. Each call throws a Fault that names the path. */
export interface SetupContext {
  /** The package's assets folder. */
  assets: string;
  join(...parts: string[]): string;
  /** A path as it is put in a message. */
  shown(path: string): string;
  list(folder: string): string[];
  isFolder(path: string): boolean;
  /** A text file, however it was saved, with plain newlines. */
  read(file: string, mostBytes: number): string;
  /** Writes all the files or none. It makes the folders that are missing, and never overwrites. */
  write(folder: string, files: readonly [name: string, content: string][]): void;
  exists(path: string): boolean;
  warn(message: string): void;
  /** The furthest point that any run of this game has reached, else 0. Infinity in a simulation. */
  reached: number;
}

export interface Choice {
  value: string;
  /** Shown beside the value when choosing. */
  detail?: string;
}

/** One setting: a flag on the command line and a row of the set-up form. */
export interface Field {
  /** The flag, without its dashes. */
  id: string;
  label: string;
  help: string;
  /** A `choice` takes one of its choices and a `pick` up to `most` of them. */
  kind: 'number' | 'text' | 'toggle' | 'choice' | 'pick';
  /** The flag's argument in --help. */
  argument?: string;
  choices?(values: Values, context: SetupContext): Choice[];
  /** A few words that stand beside the value in the form, to say what it means. It may be any text that was typed. */
  gloss?(value: string): string;
  /** A line above the choices, such as the heads of the columns in their details. */
  legend?: string;
  most?: number;
  /** When the flag is left out, a person is asked this before play. JSON, bots and sim take the default. */
  question?: string;
  /** Not in the form. */
  flagOnly?: boolean;
}

export interface Setup<Options> {
  fields: Field[];
  positional?: { usage: string; read(words: string[]): Values };
  /** Arguments for --help, with what they do. */
  examples: [args: string, meaning: string][];
  /** Fills in what was left out. Throws a UsageFault naming the field. The form calls it at every key. */
  resolve(values: Values, context: SetupContext): { options: Options; data?: unknown };
  /** The values that resolve to these options. */
  values(options: Options): Values;
  /** The shortest arguments that give these options, where the flags of `values` would be clumsy. */
  args?(options: Options): string[];
  /** A short name for the settings. Scores are ranked among runs with the same one. */
  label(options: Options): string;
  /** Does what some flags ask instead of playing, and returns the lines to print. Undefined means play. */
  errand?(values: Values, context: SetupContext, json: boolean): string[] | undefined;
  /** Defaults that differ in `dungeon sim`. */
  simulated?: Values;
  /** More ways in, offered on the title screen. */
  extras?: { title: string; pitch: string; values: Values }[];
}

/** NaN unless the text is plain digits, since `Number` alone takes "", "1e3" and "0x10". */
export function wholeNumber(text: string): number {
  return /^\+?\d+$/.test(text) ? Number(text) : NaN;
}

/** Reads a whole-number setting, or gives undefined when it was left out. */
export function readWhole(values: Values, field: string, least: number, most: number, note = ''): number | undefined {
  const text = values[field]?.trim();
  if (text === undefined) return undefined;
  const value = wholeNumber(text);
  if (value >= least && value <= most) return value;
  const range = least === most ? `${least}` : `a whole number from ${least} to ${most}`;
  throw new UsageFault(`${field} must be ${range}${note}, not ${quoted(text)}.`, field);
}

export function readChoice<T extends string>(values: Values, field: string, choices: readonly T[]): T | undefined {
  const text = values[field];
  if (text === undefined) return undefined;
  const choice = choices.find((one) => one === text.trim().toLowerCase());
  if (choice) return choice;
  throw new UsageFault(`${field} must be ${listed(choices, 'or')}, not ${quoted(text)}.`, field);
}

export function readToggle(values: Values, field: string): boolean | undefined {
  const choice = readChoice(values, field, ['true', 'false']);
  return choice && choice === 'true';
}

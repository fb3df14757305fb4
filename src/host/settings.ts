import { existsSync } from 'node:fs';
import {
  applyEdits,
  getNodeValue,
  modify,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import * as v from 'valibot';
import { Fault, MOST_WARNINGS } from '../engine/faults.ts';
import type { Schema } from '../engine/saves.ts';
import { decodeText } from '../files/decode.ts';
import { causeOf } from '../files/errors.ts';
import { readBounded } from '../files/read.ts';
import { shellWord } from '../files/shell.ts';
import { replaceFile } from '../files/write.ts';
import { listed, quoted } from '../strings/prose.ts';
import type { Home } from './home.ts';
import type { Host } from './host.ts';
import { Keymap, SHARED_ACTIONS, type Bindings } from './keymap.ts';
import {
  DEFAULTS,
  SETTINGS_FORMAT,
  SETTING_SCHEMAS,
  formatSchema,
  keysSchema,
  type Settings,
} from './settings-schema.ts';

const MOST_BYTES = 256 * 1024;
const TEMPLATE = `// Settings for dungeon. docs/command-line.md describes them. Comments are kept.\n{\n  "format": ${SETTINGS_FORMAT}\n}\n`;

/** Reads the file's text, keeping every setting that is right and naming the place of each that is not. */
class Reading {
  readonly settings = { ...DEFAULTS };
  readonly mistakes: string[] = [];
  private readonly host: Host;
  private readonly text: string;

  constructor(host: Host, text: string) {
    this.host = host;
    this.text = text;
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) {
      const what = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
      this.fault(errors[0], `this is not valid JSON (${what.toLowerCase()})`);
    } else if (root) {
      this.eachProperty(root, 'the file', (name, value) => this.take(name, value));
    }
  }

  private fault({ offset }: { offset: number }, what: string): void {
    const { mistakes } = this;
    if (mistakes.length > MOST_WARNINGS) return;
    const lines = this.text.slice(0, offset).split('\n');
    const place = `${shellWord(this.host.home.settings)}, line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
    const more = `there are more mistakes from here on; only the first ${MOST_WARNINGS} are shown`;
    mistakes.push(`${place}: ${mistakes.length < MOST_WARNINGS ? what : more}.`);
  }

  private eachProperty(node: Node, what: string, take: (name: Node, value: Node) => void): void {
    if (node.type !== 'object') return this.fault(node, `${what} must be an object in { braces }`);
    const seen = new Set<unknown>();
    for (const property of node.children!) {
      const [name, value] = property.children as [Node, Node];
      if (seen.has(name.value)) this.fault(name, `${quoted(name.value)} is given twice`);
      else take(name, value);
      seen.add(name.value);
    }
  }

  /** A node's value as its schema gives it, or undefined once the mistake has been noted at its place. */
  private checked<T>(schema: Schema<T>, node: Node): T | undefined {
    const result = v.safeParse(schema, getNodeValue(node), { abortEarly: true });
    if (result.success) return result.output;
    const [{ message, path }] = result.issues;
    const item = node.type === 'array' && path ? node.children![path[0].key as number] : undefined;
    this.fault(item ?? node, message);
    return undefined;
  }

  private take(name: Node, node: Node): void {
    const setting: string = name.value;
    if (setting === 'format') return void this.checked(formatSchema, node);
    if (setting === 'keys') return this.eachProperty(node, 'keys', (action, keys) => this.bind(action, keys));
    if (!Object.hasOwn(SETTING_SCHEMAS, setting))
      return this.fault(name, `there is no setting ${quoted(setting)}; there are ${listed(Object.keys(DEFAULTS))}`);
    const value = this.checked<unknown>(SETTING_SCHEMAS[setting as keyof typeof SETTING_SCHEMAS], node);
    if (value !== undefined) Object.assign(this.settings, { [setting]: value });
  }

  private bind(action: Node, node: Node): void {
    const { games } = this.host;
    const own = games.flatMap((game) => game.controls.actions.map(({ id }) => `${game.id}.${id}`));
    if (![...SHARED_ACTIONS.map(({ id }) => id), ...own].includes(action.value)) {
      return this.fault(action, `there is no action ${quoted(action.value)}; they look like "north" and "play.fire"`);
    }
    const chosen = this.checked(keysSchema, node);
    if (!chosen) return;
    const keys = { ...this.settings.keys, [action.value]: chosen };
    const clash = collisionIn(this.host, keys);
    if (clash) this.fault(node, clash);
    else this.settings.keys = keys;
  }
}

/** Says so when two actions of one game were given the same key. */
export function collisionIn(host: Host, keys: Bindings): string | undefined {
  const clash = host.games.flatMap((game) => new Keymap(game, 'standard', keys).collisions())[0];
  return clash && `${quoted(clash[0])} cannot be the key of both ${clash[1]} and ${clash[2]}`;
}

function fileText({ settings: path }: Home): string {
  return existsSync(path) ? decodeText(readBounded(path, MOST_BYTES)) : '';
}

/** Whether the file may bind keys, which takes every game to check. */
export function bindsKeys(home: Home): boolean {
  try {
    return fileText(home).includes('keys');
  } catch {
    return false;
  }
}

export function readSettings(host: Host): { settings: Settings; mistakes: string[] } {
  try {
    const { settings, mistakes } = new Reading(host, fileText(host.home));
    return { settings, mistakes };
  } catch (error) {
    // The parser recurses, so thousands of open brackets overflow the stack.
    const cause = error instanceof RangeError ? 'its brackets are nested too deeply' : causeOf(error);
    const mistake = error instanceof Fault ? error.message : `${shellWord(host.home.settings)}: ${cause}.`;
    return { settings: { ...DEFAULTS }, mistakes: [mistake] };
  }
}

/** Changes one setting in the file and leaves the rest, comments included. A file with a mistake is left alone. */
export function storeSetting<Name extends keyof Settings>(host: Host, name: Name, value: Settings[Name]): void {
  if (readSettings(host).mistakes.length > 0)
    throw new Fault('The settings file has a mistake, so it is left as it is.');
  const text = fileText(host.home).trim() ? fileText(host.home) : TEMPLATE;
  const edits = modify(text, [name], value, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
  replaceFile(host.home.settings, applyEdits(text, edits));
}

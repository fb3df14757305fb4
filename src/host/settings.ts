import { existsSync } from 'node:fs';
import { applyEdits, modify, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { Fault, MOST_WARNINGS } from '../engine/faults.ts';
import { decodeText } from '../files/decode.ts';
import { causeOf } from '../files/errors.ts';
import { readBounded } from '../files/read.ts';
import { shellWord } from '../files/shell.ts';
import { replaceFile } from '../files/write.ts';
import { listed, quoted } from '../strings/prose.ts';
import type { Home } from './home.ts';
import type { Host } from './host.ts';
import { DEFAULT_NAME, LONGEST_TEXT } from './invocation.ts';
import { Keymap, LAYOUTS, SHARED_ACTIONS, isBindable, type Bindings, type Layout } from './keymap.ts';

export const THEMES = ['dark', 'light', 'colour-blind'] as const;
export type ThemeName = (typeof THEMES)[number];

export interface Settings {
  name: string;
  theme: ThemeName;
  effects: boolean;
  music: boolean;
  layout: Layout;
  /** Whether the terminal's cursor is seen. It rests on the player either way. */
  cursor: boolean;
  keys: Bindings;
}

export const DEFAULTS: Settings = {
  name: DEFAULT_NAME,
  theme: 'dark',
  effects: true,
  music: true,
  layout: 'standard',
  cursor: true,
  keys: {},
};

const FORMAT = 1;
const MOST_BYTES = 256 * 1024;
const MOST_KEYS = 100;
const TEMPLATE = `// Settings for dungeon. docs/command-line.md describes them. Comments are kept.\n{\n  "format": ${FORMAT}\n}\n`;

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

  private choose<T extends string>(setting: string, node: Node, choices: readonly T[]): T | undefined {
    const given = String(node.value).trim().toLowerCase().replace('color', 'colour');
    const choice = choices.find((one) => one === given);
    if (!choice) this.fault(node, `${setting} must be ${listed(choices.map(quoted), 'or')}`);
    return choice;
  }

  private take(name: Node, node: Node): void {
    const { settings } = this;
    const { value } = node;
    switch (name.value) {
      case 'format':
        if (value !== FORMAT) this.fault(node, `this version reads format ${FORMAT}`);
        break;
      case 'name':
        if (typeof value === 'string' && value.trim() && value.length <= LONGEST_TEXT) settings.name = value;
        else this.fault(node, `name must be 1 to ${LONGEST_TEXT} characters in "quotes"`);
        break;
      case 'theme':
        settings.theme = this.choose('theme', node, THEMES) ?? settings.theme;
        break;
      case 'layout':
        settings.layout = this.choose('layout', node, LAYOUTS) ?? settings.layout;
        break;
      case 'effects':
      case 'music':
      case 'cursor':
        if (typeof value === 'boolean') settings[name.value as 'effects' | 'music' | 'cursor'] = value;
        else this.fault(node, `${name.value} must be true or false`);
        break;
      case 'keys':
        this.eachProperty(node, 'keys', (action, keys) => this.bind(action, keys));
        break;
      default:
        this.fault(name, `there is no setting ${quoted(name.value)}; there are ${listed(Object.keys(DEFAULTS))}`);
    }
  }

  private bind(action: Node, node: Node): void {
    const { games } = this.host;
    const own = games.flatMap((game) => game.controls.actions.map(({ id }) => `${game.id}.${id}`));
    if (![...SHARED_ACTIONS.map(({ id }) => id), ...own].includes(action.value)) {
      return this.fault(action, `there is no action ${quoted(action.value)}; they look like "north" and "play.fire"`);
    }
    const nodes = node.type === 'array' ? node.children! : [node];
    if (nodes.length > MOST_KEYS) return this.fault(node, `an action can have at most ${MOST_KEYS} keys`);
    const keyOf = ({ value }: Node): string => (value === ' ' ? 'space' : String(value).toLowerCase());
    const wrong = nodes.find((one) => !isBindable(keyOf(one)));
    if (wrong)
      return this.fault(wrong, 'a key is one character or a name such as "space"; arrows, Enter and Esc are fixed');
    const keys = { ...this.settings.keys, [action.value]: nodes.map(keyOf) };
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

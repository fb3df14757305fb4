// What each setting may be. The messages are what a player is told.
import * as v from 'valibot';
import type { Schema } from '../engine/saves.ts';
import { listed, quoted } from '../strings/prose.ts';
import { DEFAULT_NAME, LONGEST_TEXT } from './invocation.ts';
import { LAYOUTS, isBindable, type Bindings, type Layout } from './keymap.ts';

export const SETTINGS_FORMAT = 1;
export const THEMES = ['dark', 'light', 'colour-blind'] as const;
export type ThemeName = (typeof THEMES)[number];

export interface Settings {
  name: string;
  theme: ThemeName;
  effects: boolean;
  music: boolean;
  animations: boolean;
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
  animations: true,
  layout: 'standard',
  cursor: true,
  keys: {},
};

const MOST_KEYS = 100;
const NO_NAME = `name must be 1 to ${LONGEST_TEXT} characters in "quotes"`;
const NO_KEY = 'a key is one character or a name such as "space"; arrows, Enter and Esc are fixed';

function choice<const Choice extends string>(setting: string, choices: readonly Choice[]): Schema<Choice> {
  const message = (): string => `${setting} must be ${listed(choices.map(quoted), 'or')}`;
  const asSpeltHere = v.transform((text: string) => text.replace('color', 'colour'));
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), asSpeltHere, v.picklist(choices, message));
}

const toggle = (setting: string): Schema<boolean> => v.boolean(`${setting} must be true or false`);

export const formatSchema = v.literal(SETTINGS_FORMAT, `this version reads format ${SETTINGS_FORMAT}`);

/** Each is checked by itself, so that one mistake costs only its own setting. */
export const SETTING_SCHEMAS: { [Name in Exclude<keyof Settings, 'keys'>]: Schema<Settings[Name]> } = {
  name: v.pipe(
    v.string(NO_NAME),
    v.maxLength(LONGEST_TEXT, NO_NAME),
    v.check((name) => name.trim() !== '', NO_NAME),
  ),
  theme: choice('theme', THEMES),
  effects: toggle('effects'),
  music: toggle('music'),
  animations: toggle('animations'),
  layout: choice('layout', LAYOUTS),
  cursor: toggle('cursor'),
};

/** A digit may be given without its quotes. */
const keySchema = v.pipe(
  v.union([v.string(), v.number()], NO_KEY),
  v.transform((key) => (key === ' ' ? 'space' : String(key).toLowerCase())),
  v.check(isBindable, NO_KEY),
);

/** The keys of one action: a list, or one by itself. */
export const keysSchema: Schema<string[]> = v.pipe(
  v.unknown(),
  v.transform((keys): unknown[] => (Array.isArray(keys) ? keys : [keys])),
  v.maxLength(MOST_KEYS, `an action can have at most ${MOST_KEYS} keys`),
  v.array(keySchema),
);

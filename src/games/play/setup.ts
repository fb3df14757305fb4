import { UsageFault } from '../../engine/faults.ts';
import { readChoice, readToggle, readWhole, wholeNumber, type Setup, type Values } from '../../engine/setup.ts';
import { quoted } from '../../strings/prose.ts';
import { LEAST_JOURNEY, LONGEST_SIDE, PRESETS, PRESET_NAMES, type Size } from './content/presets.ts';
import type { Options } from './rules/state.ts';
import { TUTORIAL_SIZE } from './text/lessons.ts';

const NUMBERS = ['rows', 'cols', 'interconnectivity', 'treasure', 'difficulty'] as const;

function readPlaces(words: string[]): Values {
  const wrapped = words.find((word) => /^(true|false)$/i.test(word));
  // Six settings are the traditional form, whose third is the wrapping.
  const third = wrapped ?? (words.length > NUMBERS.length && !/^\d+$/.test(words[2]!) ? words[2] : undefined);
  const numbers = third === undefined ? words : words.toSpliced(words.indexOf(third), 1);
  const extra = numbers[NUMBERS.length];
  if (extra !== undefined) {
    throw new UsageFault(
      `${quoted(extra)} is one setting too many. Give ROWS COLS INTERCONNECTIVITY TREASURE DIFFICULTY.`,
    );
  }
  return { ...Object.fromEntries(numbers.map((word, at) => [NUMBERS[at], word])), wrapped: third };
}

function readSize(values: Values, base: Size | undefined): Size {
  const rows = readWhole(values, 'rows', 1, LONGEST_SIDE) ?? (base ?? PRESETS.normal.size).rows;
  const cols = readWhole(values, 'cols', 1, LONGEST_SIDE) ?? (base ?? PRESETS.normal.size).cols;
  const wrapped = readToggle(values, 'wrapped') ?? base?.wrapped ?? false;
  const cells = rows * cols;
  if (cells <= LEAST_JOURNEY) {
    throw new UsageFault(
      `rows and cols of ${rows}x${cols} leave no two caves ${LEAST_JOURNEY} steps apart. 3 by 4 works.`,
      'rows',
    );
  }
  const shape = ` in ${wrapped ? 'a wrapped' : 'an unwrapped'} ${rows}x${cols} dungeon`;
  const mostLoops = wrapped ? cells + 1 : (rows - 1) * (cols - 1);
  const isLine = Math.min(rows, cols) === 1;
  const interconnectivity =
    readWhole(values, 'interconnectivity', 0, mostLoops, shape) ??
    base?.interconnectivity ??
    (isLine ? 0 : Math.floor(cells / 12));
  const treasure =
    readWhole({ treasure: values.treasure?.replace(/(?<=\d)\s*%\s*$/, '') }, 'treasure', 0, 100, ' (a percent)') ??
    base?.treasure ??
    20;
  const suited = isLine ? 1 : Math.max(1, Math.floor(Math.min(cells / 6, 4 + cells / 10)));
  const asked = values.difficulty?.trim();
  if (asked !== undefined && !(wholeNumber(asked) >= 1)) {
    throw new UsageFault(
      `difficulty must be a whole number of monsters from 1 up, not ${quoted(asked)}. ${suited} would suit this size.`,
      'difficulty',
    );
  }
  const difficulty = Number(asked ?? base?.difficulty ?? suited);
  // How many caves there are is not known until the maze is drawn, and generation has the last word.
  if (difficulty >= cells) {
    throw new UsageFault(
      `difficulty ${difficulty} is more monsters than there are caves${shape}. ${suited} would suit it.`,
      'difficulty',
    );
  }
  return { rows, cols, wrapped, interconnectivity, treasure, difficulty };
}

function resolve(values: Values): Options {
  const isBare = NUMBERS.every((id) => values[id] === undefined);
  const preset = readChoice(values, 'preset', PRESET_NAMES) ?? (isBare ? 'normal' : null);
  const size = readSize(values, preset ? PRESETS[preset].size : undefined);
  if (readToggle(values, 'tutorial')) return { ...TUTORIAL_SIZE, preset: null, luck: false, tutorial: true };
  return { ...size, preset, luck: readToggle(values, 'luck') ?? false, tutorial: false };
}

function isPlainPreset(options: Options): boolean {
  const size = options.preset && PRESETS[options.preset].size;
  return size !== null && options.wrapped === size.wrapped && NUMBERS.every((id) => options[id] === size[id]);
}

function args(options: Options): string[] {
  if (options.tutorial) return ['--tutorial'];
  const [rows, cols, ...rest] = NUMBERS.map((id) => `${options[id]}`);
  // Only the positional `false` can unwrap a preset that wraps.
  const wrapping = options.wrapped
    ? ['--wrapped']
    : options.preset && PRESETS[options.preset].size.wrapped
      ? ['false']
      : [];
  return [
    ...(isPlainPreset(options) ? [] : [rows!, cols!, ...wrapping, ...rest]),
    ...(options.preset ? ['--preset', options.preset] : []),
    ...(options.luck ? ['--luck'] : []),
  ];
}

export function labelOf(options: Options): string {
  return args(options)
    .filter((word) => word !== '--preset')
    .join(' ')
    .replaceAll('--', '');
}

export const setup: Setup<Options> = {
  fields: [
    {
      id: 'preset',
      label: 'Preset',
      kind: 'choice',
      argument: 'name',
      help: 'easy, normal, hard or expert.',
      choices: () => PRESET_NAMES.map((value) => ({ value, detail: PRESETS[value].about })),
    },
    { id: 'rows', label: 'Rows', kind: 'number', help: `Locations from north to south, up to ${LONGEST_SIDE}.` },
    { id: 'cols', label: 'Columns', kind: 'number', help: `Locations from west to east, up to ${LONGEST_SIDE}.` },
    {
      id: 'wrapped',
      label: 'Wrapped',
      kind: 'toggle',
      help: 'Passages may leave one edge and come in at the opposite one.',
    },
    {
      id: 'interconnectivity',
      label: 'Interconnectivity',
      kind: 'number',
      help: 'Extra passages, each making a loop.',
    },
    {
      id: 'treasure',
      label: 'Treasure %',
      kind: 'number',
      argument: 'percent',
      help: 'The percent of caves with gems, and of locations with arrows.',
    },
    { id: 'difficulty', label: 'Difficulty', kind: 'number', help: 'The number of monsters.' },
    { id: 'luck', label: 'Luck', kind: 'toggle', help: 'Take the plain draw, with no check that care can win it.' },
    { id: 'tutorial', label: 'Tutorial', kind: 'toggle', flagOnly: true, help: 'Learn the game in two minutes.' },
  ],
  positional: { usage: '[ROWS COLS [INTERCONNECTIVITY TREASURE DIFFICULTY]] [--wrapped]', read: readPlaces },
  examples: [
    ['', 'the normal preset'],
    ['5 6 --wrapped 3 50 4', '5 rows, 6 columns, 3 loops, 50% treasure and 4 monsters'],
    ['--preset expert --daily', "today's puzzle"],
    ['20 20 --text --seed moss', 'a large dungeon in plain sentences'],
  ],
  resolve: (values) => ({ options: resolve(values) }),
  values: (options) =>
    Object.fromEntries(Object.entries(options).map(([id, value]) => [id, value === null ? undefined : `${value}`])),
  args,
  label: labelOf,
  extras: [{ title: 'Tutorial', pitch: 'Learn Dungeon Master in two minutes', values: { tutorial: 'true' } }],
};

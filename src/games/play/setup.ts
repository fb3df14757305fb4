import { cellCount, type Shape } from '../../caves/maze.ts';
import { UsageFault } from '../../engine/faults.ts';
import type { Start } from '../../engine/game.ts';
import { readChoice, readToggle, readWhole, wholeNumber, type Setup, type Values } from '../../engine/setup.ts';
import { quoted } from '../../strings/prose.ts';
import { LEAST_JOURNEY, LONGEST_SIDE } from './content/limits.ts';
import { PRESETS, PRESET_NAMES, SIZE_NUMBERS, type Size } from './content/presets.ts';
import { TUTORIAL_SIZE } from './content/tutorial.ts';
import type { Options } from './rules/view.ts';
import { argsOf, labelOf } from './text/settings.ts';

/** What is left out takes the proportions of the normal preset. */
const USUAL = { ...PRESETS.normal.size, placesPerLoop: 12, placesPerMonster: 6 };
/** Larger maps are less crowded: they get these monsters, and one for each so many places. */
const ROOMY = { monsters: 4, placesPerMonster: 10 };

function wrappingAmong(words: string[]): string | undefined {
  const plain = words.find((word) => /^(true|false)$/i.test(word));
  if (plain) return plain;
  // Six settings are the traditional form, whose third is the wrapping, however badly it is spelt.
  const isTraditional = words.length > SIZE_NUMBERS.length && !/^\d+$/.test(words[2]!);
  return isTraditional ? words[2] : undefined;
}

function readPositional(words: string[]): Values {
  const wrapped = wrappingAmong(words);
  const numbers = wrapped === undefined ? words : words.toSpliced(words.indexOf(wrapped), 1);
  const extra = numbers[SIZE_NUMBERS.length];
  if (extra !== undefined) {
    throw new UsageFault(
      `${quoted(extra)} is one setting too many. Give ROWS COLS INTERCONNECTIVITY TREASURE DIFFICULTY.`,
    );
  }
  return { ...Object.fromEntries(numbers.map((word, at) => [SIZE_NUMBERS[at], word])), wrapped };
}

const isLine = ({ rows, cols }: Shape): boolean => Math.min(rows, cols) === 1;

function inDungeon({ rows, cols, wrapped }: Shape): string {
  return ` in ${wrapped ? 'a wrapped' : 'an unwrapped'} ${rows}x${cols} dungeon`;
}

function readShape(values: Values, base: Shape): Shape {
  const rows = readWhole(values, 'rows', 1, LONGEST_SIDE) ?? base.rows;
  const cols = readWhole(values, 'cols', 1, LONGEST_SIDE) ?? base.cols;
  const wrapped = readToggle(values, 'wrapped') ?? base.wrapped;
  if (rows * cols <= LEAST_JOURNEY) {
    throw new UsageFault(
      `rows and cols of ${rows}x${cols} leave no two caves ${LEAST_JOURNEY} steps apart. 3 by 4 works.`,
      'rows',
    );
  }
  return { rows, cols, wrapped };
}

function readInterconnectivity(values: Values, shape: Shape, preset: Size | undefined): number {
  const { rows, cols, wrapped } = shape;
  const wallsLeftByTree = wrapped ? rows * cols + 1 : (rows - 1) * (cols - 1);
  const suited = isLine(shape) ? 0 : Math.floor(cellCount(shape) / USUAL.placesPerLoop);
  const asked = readWhole(values, 'interconnectivity', 0, wallsLeftByTree, inDungeon(shape));
  return asked ?? preset?.interconnectivity ?? suited;
}

function readTreasure(values: Values): number | undefined {
  const withoutPercentSign = values.treasure?.replace(/(?<=\d)\s*%\s*$/, '');
  return readWhole({ treasure: withoutPercentSign }, 'treasure', 0, 100, ' (a percent)');
}

function suitedMonsters(shape: Shape): number {
  if (isLine(shape)) return 1;
  const usual = cellCount(shape) / USUAL.placesPerMonster;
  const roomy = ROOMY.monsters + cellCount(shape) / ROOMY.placesPerMonster;
  return Math.max(1, Math.floor(Math.min(usual, roomy)));
}

function readDifficulty(values: Values, shape: Shape, preset: Size | undefined): number {
  const suited = suitedMonsters(shape);
  const asked = values.difficulty?.trim();
  if (asked !== undefined && !(wholeNumber(asked) >= 1)) {
    throw new UsageFault(
      `difficulty must be a whole number of monsters from 1 up, not ${quoted(asked)}. ${suited} would suit this size.`,
      'difficulty',
    );
  }
  const difficulty = Number(asked ?? preset?.difficulty ?? suited);
  // How many caves there are is not known until the maze is drawn, and generation has the last word.
  if (difficulty >= cellCount(shape)) {
    throw new UsageFault(
      `difficulty ${difficulty} is more monsters than there are caves${inDungeon(shape)}. ${suited} would suit it.`,
      'difficulty',
    );
  }
  return difficulty;
}

function readSize(values: Values, preset: Size | undefined): Size {
  const base = preset ?? USUAL;
  const shape = readShape(values, base);
  return {
    ...shape,
    interconnectivity: readInterconnectivity(values, shape, preset),
    treasure: readTreasure(values) ?? base.treasure,
    difficulty: readDifficulty(values, shape, preset),
  };
}

function resolve(values: Values): Options {
  const isBare = SIZE_NUMBERS.every((id) => values[id] === undefined);
  const preset = readChoice(values, 'preset', PRESET_NAMES) ?? (isBare ? 'normal' : null);
  const size = readSize(values, preset ? PRESETS[preset].size : undefined);
  if (readToggle(values, 'tutorial')) return { ...TUTORIAL_SIZE, preset: null, luck: false, tutorial: true };
  return { ...size, preset, luck: readToggle(values, 'luck') ?? false, tutorial: false };
}

export function marksOf({ options }: Start<Options>): string[] {
  return options.tutorial ? ['tutorial'] : [];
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
      gloss: (value) => (value ? 'fills in the settings below' : 'your own settings'),
    },
    {
      id: 'rows',
      label: 'Rows',
      kind: 'number',
      help: `Locations from north to south, up to ${LONGEST_SIDE}.`,
      gloss: () => 'places from north to south',
    },
    {
      id: 'cols',
      label: 'Columns',
      kind: 'number',
      help: `Locations from west to east, up to ${LONGEST_SIDE}.`,
      gloss: () => 'places from west to east',
    },
    {
      id: 'wrapped',
      label: 'Wrapped',
      kind: 'toggle',
      help: 'Passages may leave one edge and come in at the opposite one.',
      gloss: (value) => (value === 'true' ? 'passages can cross the edges' : 'the edges are solid rock'),
    },
    {
      id: 'interconnectivity',
      label: 'Interconnectivity',
      kind: 'number',
      help: 'Extra passages, each making a loop. Loops give ways round a monster.',
      gloss: (value) => (value === '1' ? 'loop in the maze' : 'loops in the maze'),
    },
    {
      id: 'treasure',
      label: 'Treasure %',
      kind: 'number',
      argument: 'percent',
      help: 'The percent of caves with gems, and of locations with arrows.',
      gloss: () => 'percent of places hold gems or arrows',
    },
    {
      id: 'difficulty',
      label: 'Difficulty',
      kind: 'number',
      help: 'The number of monsters. One of them guards the way out.',
      gloss: (value) => (value === '1' ? 'monster' : 'monsters'),
    },
    {
      id: 'luck',
      label: 'Luck',
      kind: 'toggle',
      help: 'Take the plain draw, with no check that care can win it.',
      gloss: (value) => (value === 'true' ? 'you may have to guess' : 'can always be won without a guess'),
    },
    { id: 'tutorial', label: 'Tutorial', kind: 'toggle', flagOnly: true, help: 'Learn the game in two minutes.' },
  ],
  positional: { usage: '[ROWS COLS [INTERCONNECTIVITY TREASURE DIFFICULTY]] [--wrapped]', read: readPositional },
  examples: [
    ['', 'the normal preset'],
    ['5 6 --wrapped 3 50 4', '5 rows, 6 columns, 3 loops, 50% treasure and 4 monsters'],
    ['--preset expert --daily', "today's puzzle"],
    ['20 20 --text --seed moss', 'a large dungeon in plain sentences'],
  ],
  resolve: (values) => ({ options: resolve(values) }),
  values: (options) =>
    Object.fromEntries(Object.entries(options).map(([id, value]) => [id, value === null ? undefined : `${value}`])),
  args: argsOf,
  label: labelOf,
  extras: [{ title: 'Tutorial', pitch: 'Learn Dungeon Master in two minutes', values: { tutorial: 'true' } }],
};

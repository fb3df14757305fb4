import type { Line } from '../../../engine/scene.ts';
import { TICKS_A_SECOND, secondsLeft } from '../../../engine/time.ts';
import type { Meaning, Words } from '../../../engine/words.ts';
import { count, listed, minutes } from '../../../strings/prose.ts';
import { LEVELS, levelAt, plantsAt } from '../content/levels.ts';
import { COLS, PLANTS, PLANT_KINDS, ROWS, SUN, ZOMBIES, type PlantKind } from '../content/plants.ts';
import type { GardenEvent, Lawn, Plant, Zombie } from '../rules/state.ts';
import { plantAt } from '../rules/turn.ts';
import { livesLeft, mowersLeft, scoreOf, untilNextWave, type View } from '../rules/view.ts';
import { conditionsOf, effectOf, figuresOf, moodOf, termsOf } from '../screen/almanac.ts';
import { opening } from './narration.ts';
import { chartOf, reportOf } from './report.ts';

/** Short names, besides each plant's kind, its own name and its number. */
const NICKNAMES: Readonly<Partial<Record<PlantKind, string[]>>> = {
  'sun-maker': ['sun'],
  'slowing-shooter': ['slowing', 'slow', 'slowshooter'],
  'double-shooter': ['double'],
  'row-burner': ['burner'],
};

function readKind(text: string): PlantKind | undefined {
  const bare = text.replace(/[ _-]/g, '');
  return PLANT_KINDS.find((kind, at) =>
    [kind.replace('-', ''), PLANTS[kind].name.toLowerCase(), `${at + 1}`, ...(NICKNAMES[kind] ?? [])].includes(bare),
  );
}

const wordsOf = (line: string): string[] => line.split(/[ ,]+/).filter(Boolean);

function askSquare(start: string): Meaning {
  const ask = `Which row (0-${ROWS - 1}) and column (0-${COLS - 1})?`;
  return { ask, answer: (line) => [start, ...wordsOf(line)].join(' ') };
}

function readPlanting(words: string[], level: number): Meaning {
  if (words.length === 0) {
    return {
      ask: `Plant what (${listed(plantsAt(level), 'or')})?`,
      answer: (line) => readPlanting(wordsOf(line), level),
    };
  }
  for (const length of [2, 1]) {
    const kind = words.length >= length && readKind(words.slice(0, length).join(' '));
    if (kind)
      return words.length > length ? ['plant', kind, ...words.slice(length)].join(' ') : askSquare(`plant ${kind}`);
  }
  return ['plant', ...words].join(' ');
}

function almanacLines({ level }: Lawn): Line[] {
  return [
    ...plantsAt(level).map((kind): Line => [`${kind} (${PLANTS[kind].name}): ${effectOf(kind)}. ${termsOf(kind)}.`]),
    ...levelAt(level).breeds.map((kind): Line => [
      `The ${ZOMBIES[kind].name} ${ZOMBIES[kind].gist}: ${figuresOf(kind)}.`,
      'monster',
    ]),
  ];
}

function interpret(line: string, { lawn }: View): Meaning {
  const [verb, ...words] = wordsOf(line);
  if (verb === 'plant') return readPlanting(words, lawn.level);
  if (verb === 'dig') return words.length === 0 ? askSquare(verb) : [verb, ...words].join(' ');
  if (/^(collect (sun|all)|take|get|g)$/.test(line)) return 'collect';
  return line === 'almanac' ? { tell: almanacLines(lawn) } : line;
}

function plantPhrase(plant: Plant): string {
  const notes = [plant.health < PLANTS[plant.kind].health && `${plant.health} health`, moodOf(plant)].filter(Boolean);
  return `${plant.kind} at ${plant.col}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

function zombiePhrase(zombie: Zombie): string {
  const place = zombie.x >= COLS ? 'in the street' : zombie.x < 0 ? 'at the door' : `at ${Math.floor(zombie.x)}`;
  return `${ZOMBIES[zombie.kind].name} ${place} (${[`${zombie.health} health`, ...conditionsOf(zombie)].join(', ')})`;
}

function rowLine(lawn: Lawn, row: number): Line {
  const plants = lawn.plants.filter((plant) => plant.row === row).sort((a, b) => a.col - b.col);
  const zombies = lawn.zombies.filter((zombie) => zombie.row === row).sort((a, b) => a.x - b.x);
  const mower = { ready: '', running: ', mower running', spent: ', no mower' }[lawn.mowers[row]!.state];
  const threat = zombies.length > 0 ? ` Zombies: ${zombies.map(zombiePhrase).join(', ')}.` : '';
  const text = `Row ${row}${mower}: ${plants.map(plantPhrase).join(', ') || 'no plants'}.${threat}`;
  return threat ? [text, 'warn'] : [text];
}

function sunLine({ sun, tokens }: Lawn): Line {
  if (tokens.length === 0) return [`You have ${sun} sun.`, 'treasure'];
  const soonest = secondsLeft(Math.min(...tokens.map(({ timer }) => timer)));
  return [`You have ${sun} sun, and ${tokens.length * SUN.token} more to collect within ${soonest} s.`, 'treasure'];
}

function seedsLine(lawn: Lawn): Line {
  const seeds = plantsAt(lawn.level).map((kind) => {
    const wait = secondsLeft(lawn.waits[kind]);
    return `${kind} (${PLANTS[kind].name}) ${PLANTS[kind].price}${wait > 0 ? ` (in ${wait} s)` : ''}`;
  });
  return [`Seeds: ${seeds.join(', ')}.`];
}

function timeLine(lawn: Lawn): Line {
  if (lawn.result) return [`Play goes on in ${count(lawn.breather, 'tick')}.`, 'title'];
  const next = untilNextWave(lawn);
  const { length } = levelAt(lawn.level).waves;
  const waves =
    next === null ? 'The last wave has come' : `Wave ${lawn.wave + 1} of ${length} comes in ${secondsLeft(next)} s`;
  return [`Level ${lawn.level}, ${minutes(Math.floor(lawn.clock / TICKS_A_SECOND))}. ${waves}.`, 'title'];
}

function look({ lawn }: View): Line[] {
  return [timeLine(lawn), ...lawn.mowers.map((_, row) => rowLine(lawn, row)), sunLine(lawn), seedsLine(lawn)];
}

function status(view: View): Line[] {
  const { lawn, failures, slain } = view;
  const lives = livesLeft(view);
  return [
    [`Level ${lawn.level} of ${LEVELS.length}: ${levelAt(lawn.level).name}.`],
    sunLine(lawn),
    seedsLine(lawn),
    [`Mowers: ${mowersLeft(lawn)} of ${ROWS}. Zombies felled: ${slain}.`],
    [`Failures: ${failures}.${lives === null ? '' : ` Lives left: ${lives}.`}`],
    [`Score: ${scoreOf(view)}.`],
  ];
}

function map({ lawn }: View): string[] {
  const cols = Array.from({ length: COLS + 1 }, (_, col) => col);
  const code = (kind: PlantKind): string => kind.slice(0, 2);
  const cell = (row: number, col: number): string => {
    const plant = plantAt(lawn, row, col);
    const crowd = lawn.zombies.filter((one) => one.row === row && Math.max(0, Math.floor(one.x)) === col).length;
    const sun = lawn.tokens.some((token) => token.row === row && token.col === col) ? '*' : '';
    return `${plant ? code(plant.kind) : col < COLS ? '.' : ':'}${sun}${crowd > 1 ? crowd : ''}${crowd > 0 ? 'Z' : ''}`;
  };
  const line = (start: string, cells: string[]): string =>
    (start + cells.map((text) => text.padEnd(6)).join('')).trimEnd();
  return [
    line(
      '     ',
      cols.map((col) => (col < COLS ? `${col}` : 'street')),
    ),
    ...lawn.mowers.map(({ state }, row) =>
      line(
        `${row} ${state === 'ready' ? 'M' : ' '}| `,
        cols.map((col) => cell(row, col)),
      ),
    ),
    `M mower, Z zombie, * sun, ${plantsAt(lawn.level)
      .map((kind) => `${code(kind)} ${kind}`)
      .join(', ')}`,
  ];
}

function after(view: View, told: Line[], events: readonly GardenEvent[]): Line[] {
  if (view.outcome !== 'playing') return told;
  const [deed] = events;
  if (deed?.type === 'planted' || deed?.type === 'dug') {
    const verb = deed.type === 'planted' ? 'plant' : 'dig up';
    return [[`You ${verb} the ${PLANTS[deed.plant].name} at row ${deed.row}, column ${deed.col}.`], sunLine(view.lawn)];
  }
  if (deed?.type === 'collected' && !view.options.autoCollect)
    return [[`You collect ${deed.sun} sun.`], sunLine(view.lawn)];
  return [...told, ...look(view)];
}

export const words: Words<View, GardenEvent> = {
  help: [
    [
      'plant KIND ROW COL',
      `buy a plant for a square: rows are 0-${ROWS - 1} and columns 0-${COLS - 1}, from the house`,
    ],
    ['collect', 'pick up all the sun on the lawn'],
    ['dig ROW COL', 'dig a plant up'],
    ['almanac', 'what each plant and zombie does'],
  ],
  welcome: opening,
  look,
  after,
  interpret,
  status,
  map,
  report: reportOf,
  chart: chartOf,
};

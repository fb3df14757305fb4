import type { Line } from '../../../engine/scene.ts';
import { TICKS_A_SECOND, secondsLeft } from '../../../engine/time.ts';
import type { Words } from '../../../engine/words.ts';
import { capital, count, listed, minutes } from '../../../strings/prose.ts';
import { COLS, FAR_EDGE, ROWS } from '../content/lawn.ts';
import { nameOf } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import { SUN } from '../content/sun.ts';
import { ZOMBIES } from '../content/zombies.ts';
import type { GardenEvent } from '../rules/events.ts';
import { isEndless, livesLeft, mowersLeft, untilNextWave } from '../rules/queries/progress.ts';
import { scoreOf } from '../rules/queries/score.ts';
import { spareSeeds } from '../rules/queries/seeds.ts';
import { dryRows, sightIn } from '../rules/queries/twists.ts';
import type { Lawn, View } from '../rules/view.ts';
import { describeLevel, describePlant, describeWave, describeZombie } from './describe.ts';
import { interpret } from './interpret.ts';
import { map } from './map.ts';
import { opening, twistLines } from './narration.ts';
import { chartOf, reportOf } from './report.ts';

const MOWER_NOTES = { ready: '', running: ', mower running', spent: ', no mower' };

function groundNotes(lawn: Lawn, row: number): string {
  const stones = lawn.obstacles.filter((one) => one.row === row).map(({ col }) => col);
  const sight = sightIn(lawn, row);
  const stoneNote = stones.length > 0 ? `, stone at ${listed(stones.sort().map(String))}` : '';
  return stoneNote + (sight < FAR_EDGE ? `, fog from ${sight < COLS ? sight : 'the street'}` : '');
}

function rowLine(lawn: Lawn, row: number): Line {
  if (!dryRows(lawn).includes(row)) return [`Row ${row}: under water.`, 'dim'];
  const plants = lawn.plants.filter((plant) => plant.row === row).sort((first, second) => first.col - second.col);
  const zombies = lawn.zombies.filter((zombie) => zombie.row === row).sort((first, second) => first.x - second.x);
  const growing = plants.length > 0 ? plants.map(describePlant).join(', ') : 'no plants';
  const text = `Row ${row}${MOWER_NOTES[lawn.mowers[row]!.state]}${groundNotes(lawn, row)}: ${growing}.`;
  if (zombies.length === 0) return [text];
  return [`${text} Zombies: ${zombies.map(describeZombie).join(', ')}.`, 'warn'];
}

function sunLine({ sun, tokens }: Lawn): Line {
  if (tokens.length === 0) return [`You have ${sun} sun.`, 'treasure'];
  const soonest = secondsLeft(Math.min(...tokens.map(({ timer }) => timer)));
  return [`You have ${sun} sun, and ${tokens.length * SUN.token} more to collect within ${soonest} s.`, 'treasure'];
}

function seedsLine(lawn: Lawn): Line {
  const seeds = lawn.seeds.map((kind) => {
    const offer = `${kind} (${PLANTS[kind].name}) ${PLANTS[kind].price}`;
    const wait = secondsLeft(lawn.waits[kind]);
    return wait > 0 ? `${offer} (in ${wait} s)` : offer;
  });
  return [`Seeds: ${seeds.join(', ')}.`];
}

function offerLines(lawn: Lawn): Line[] {
  if (!lawn.mayBring || lawn.result) return [];
  const spare = spareSeeds(lawn).map((kind) => `${kind} (${PLANTS[kind].summary})`);
  return [
    [`Zombies to come: ${listed(lawn.breeds.map((kind) => ZOMBIES[kind].name))}.`],
    [`In the shed: ${spare.join(', ')}.`],
    ['Until you plant or the first wave comes, you may say: swap SEED for SEED, or bring SEED...', 'accent'],
  ];
}

function timeLine(lawn: Lawn): Line {
  if (lawn.result) return [`Play goes on in ${count(lawn.breather, 'tick')}.`, 'title'];
  const time = `${isEndless(lawn) ? 'Endless lawn' : `Level ${lawn.level}`}, ${minutes(Math.floor(lawn.clock / TICKS_A_SECOND))}.`;
  const ticksLeft = untilNextWave(lawn);
  if (ticksLeft === null) return [`${time} The last wave has come.`, 'title'];
  return [`${time} Wave ${describeWave(lawn, lawn.wave + 1)} comes in ${secondsLeft(ticksLeft)} s.`, 'title'];
}

function lawnLines(lawn: Lawn): Line[] {
  const rows = lawn.mowers.map((_, row) => rowLine(lawn, row));
  return [timeLine(lawn), ...rows, sunLine(lawn), seedsLine(lawn)];
}

function look({ lawn }: View): Line[] {
  return [...lawnLines(lawn), ...offerLines(lawn)];
}

function status(view: View): Line[] {
  const { lawn, failures, slain } = view;
  const lives = livesLeft(view);
  const livesNote = lives === null ? '' : ` Lives left: ${lives}.`;
  return [
    [isEndless(lawn) ? `${nameOf(lawn.level)}.` : `${capital(describeLevel(lawn))}: ${nameOf(lawn.level)}.`],
    ...twistLines(lawn.twists),
    sunLine(lawn),
    seedsLine(lawn),
    [`Mowers: ${mowersLeft(lawn)} of ${ROWS}. Zombies felled: ${slain}.`],
    [`Failures: ${failures}.${livesNote}`],
    [`Score: ${scoreOf(view)}.`],
  ];
}

/** What the player did, if the event is their own doing. */
function confirmationOf(event: GardenEvent | undefined, { options }: View): string | undefined {
  switch (event?.type) {
    case 'planted':
      return `You plant the ${PLANTS[event.plant].name} at row ${event.row}, column ${event.col}.`;
    case 'dug':
      return `You dig up the ${PLANTS[event.plant].name} at row ${event.row}, column ${event.col}.`;
    case 'brought':
      return `You bring ${listed(event.seeds)}.`;
    case 'collected':
      return options.autoCollect ? undefined : `You collect ${event.sun} sun.`;
    default:
      return undefined;
  }
}

/** No time passes in an action, so only ticks are followed by the whole lawn. The shed is offered once a try. */
function after(view: View, told: Line[], events: readonly GardenEvent[]): Line[] {
  if (view.outcome !== 'playing') return told;
  const confirmation = confirmationOf(events[0], view);
  if (confirmation) return [[confirmation], sunLine(view.lawn)];
  const isNewTry = events.some(({ type }) => type === 'level-started');
  return [...told, ...(isNewTry ? look(view) : lawnLines(view.lawn))];
}

export const words: Words<View, GardenEvent> = {
  help: [
    [
      'plant KIND ROW COL',
      `buy a plant for a square: rows are 0-${ROWS - 1} and columns 0-${COLS - 1}, from the house`,
    ],
    ['collect', 'pick up all the sun on the lawn'],
    ['dig ROW COL', 'dig a plant up'],
    ['bring KIND...', 'choose seeds, before planting; slots left over take the usual ones'],
    ['swap KIND for KIND', 'leave one seed in the shed and bring another'],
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

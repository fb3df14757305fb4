// What a command would lead to, by the real rules, in a world that holds only what the view shows. Warnings and hints
// rest on it, so they can be neither more cautious nor more careless than the game, and can give nothing away.
import { seedDice } from '../../../engine/dice.ts';
import { CODE } from '../content/terrain.ts';
import type { Command } from './commands.ts';
import type { CrawlEvent } from './events.ts';
import { hurtHero } from './harm.ts';
import { woundFrom } from './queries/combat.ts';
import { exitTaken, playRound } from './round.ts';
import { copyOf } from './senses.ts';
import type { State } from './state.ts';
import { slideByTool, type Slide } from './tools.ts';
import { Turn } from './turn.ts';
import type { Hero, Monster, Threat, View } from './view.ts';

/** Wanderers and teleports need dice. These are the same every time, and have nothing to do with the run's. */
const DICE = seedDice('', 'foresight');
/** The age of a fire cannot be seen, so each is taken to be old enough to spread. */
const FIRE_TURNS_LEFT = 2;

export interface Outlook {
  hero: Hero;
  /** Those that were known and would live, in sight or not, and any that they would call up. */
  monsters: readonly Monster[];
  ground: Pick<View['chart'], 'width' | 'height' | 'terrain'>;
  events: readonly CrawlEvent[];
  /** The hero would die, or be saved only by the phoenix charm. */
  isFatal: boolean;
  /** The hero would go down the stairs. */
  leaves: boolean;
}

function copyHero(hero: Hero): Hero {
  const { conditions, gear, pack, pouch, tools } = hero;
  return {
    ...hero,
    conditions: { ...conditions },
    gear: { ...gear },
    pack: pack.map((stack) => ({ ...stack })),
    pouch: { ...pouch },
    tools: { ...tools },
  };
}

function worldOf(view: View, command: Command): State {
  const { chart, hero, foes, exits, wares, kills } = view;
  const { width, height } = chart;
  const monsters = [...foes, ...view.recalled].map(copyOf).sort((a, b) => a.id - b.id);
  const fires = chart.sight
    .filter((at) => chart.terrain[at] === CODE.fire)
    .map((at) => ({ at, turns: FIRE_TURNS_LEFT }));
  // The level's ground is the only part that the rules change, unless a scroll charts the rest.
  const isCharting = command.verb === 'use' && command.item === 'mapping';
  const ownChart = isCharting ? structuredClone(chart) : { ...chart, lit: chart.lit.slice() };
  const terrain = chart.terrain.slice();
  if (!isCharting) ownChart.terrain = terrain;
  const born = (monsters.at(-1)?.id ?? 0) + 1;
  const items = { ...chart.items };
  return {
    dice: { ...DICE },
    seed: '',
    level: {
      width,
      height,
      terrain,
      items,
      monsters,
      fires,
      entry: hero.at,
      born,
      exits,
      wares: [...wares],
      famous: [],
    },
    known: { ...view, hero: copyHero(hero), chart: ownChart, kills: { ...kills }, wares: [...wares] },
  };
}

function marksOfTheUnseen({ threats, foes }: View): Threat[] {
  return threats.filter(({ at, by }) => !foes.some(({ breed, aim }) => breed === by && aim.includes(at)));
}

/** The command must be one that the rules allow. */
export function foresee(view: View, command: Command): Outlook {
  const turn = new Turn(worldOf(view, command));
  const { hero, level, events } = turn;
  const hasPassed = playRound(turn, command);
  for (const { at, by, damage } of hasPassed ? marksOfTheUnseen(view) : []) {
    if (at === hero.at) hurtHero(turn, woundFrom(hero, damage, 'big'), by, 'big');
  }
  const isFatal = hero.health === 0 || events.some(({ type }) => type === 'revived');
  return { hero, monsters: level.monsters, ground: level, events, isFatal, leaves: exitTaken(turn) !== undefined };
}

/** Where a shove or a hook would send a monster, before anything else moves. */
export function foreseeSlide(view: View, tool: 'shove' | 'hook', foe: Monster, way: number): Slide {
  const turn = new Turn(worldOf(view, { verb: tool, way }));
  return slideByTool(turn, tool, turn.monsterAt(foe.at)!, way);
}

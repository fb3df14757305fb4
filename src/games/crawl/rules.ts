import { seedDice } from '../../engine/dice.ts';
import type { Verdict } from '../../engine/verdict.ts';
import { parse, refusalOf } from './commands.ts';
import { DEPTHS, HERO } from './content/depths.ts';
import { CODE } from './content/terrain.ts';
import { generate } from './generate.ts';
import { use } from './rules/effects.ts';
import { endure } from './rules/ground.ts';
import { heal, spreadFires } from './rules/harm.ts';
import { move, shootArrow } from './rules/hero.ts';
import { blankChart, observe, relight } from './rules/memory.ts';
import { moveMonsters } from './rules/monsters.ts';
import { drop, equip, remove, take } from './rules/pack.ts';
import { Turn } from './rules/turn.ts';
import type { Command, CrawlEvent, Level, State } from './state.ts';

/** Puts the hero at the entry of a level, knowing only what is in sight. */
function arrive(state: State, level: Level): Turn {
  state.level = level;
  Object.assign(state.known, { chart: blankChart(level), foes: [], recalled: [] });
  state.known.hero.at = level.entry;
  const turn = new Turn(state);
  turn.isSightStale = true;
  observe(turn);
  return turn;
}

export function begin(seed: string, name: string, level: Level = generate(seed, 1)): State {
  const state: State = {
    dice: seedDice(seed, 'play'),
    seed,
    level,
    known: {
      outcome: 'playing',
      depth: 1,
      turn: 0,
      hero: {
        name,
        at: level.entry,
        health: HERO.health,
        fullHealth: HERO.health,
        might: 0,
        conditions: {},
        gear: { weapon: null, bow: null, armour: null, charm: null },
        pack: [{ item: 'bread', count: 1 }],
        pouch: { key: 0, arrows: 0, gold: 0 },
      },
      chart: blankChart(level),
      foes: [],
      recalled: [],
      threats: [],
      smell: 'none',
      strongestSmell: 'none',
      calls: [],
      kills: {},
      killPoints: 0,
      spurned: [],
      lull: 0,
      killer: null,
    },
  };
  arrive(state, level);
  return state;
}

function descend(state: State): CrawlEvent[] {
  const { hero } = state.known;
  const depth = ++state.known.depth;
  hero.fullHealth += HERO.growth;
  hero.conditions = {};
  const turn = arrive(state, generate(state.seed, depth));
  heal(turn, hero, Math.ceil(hero.fullHealth * HERO.rest));
  return [{ type: 'descended', depth }, ...turn.events];
}

function perform(turn: Turn, command: Command): void {
  if ('way' in command) (command.verb === 'move' ? move : shootArrow)(turn, command.way);
  else if ('item' in command) ({ use, equip, remove, drop })[command.verb](turn, command.item);
  else if (command.verb === 'take') take(turn);
  else turn.tell({ type: 'waited' });
}

export function apply(state: State, line: string): Verdict<CrawlEvent> {
  const { known, level } = state;
  const command = parse(line);
  if ('ok' in command) return command;
  const refusal = refusalOf(known, command);
  if (refusal) return refusal;

  const turn = new Turn(state);
  known.turn++;
  known.lull++;
  known.chart.changed = [];
  perform(turn, command);
  if (level.terrain[known.hero.at] === CODE.stairs && known.depth < DEPTHS.length && !turn.isOver)
    return { ok: true, events: [...turn.events, ...descend(state)] };

  relight(turn);
  moveMonsters(turn);
  spreadFires(turn);
  for (const creature of [...level.monsters, known.hero])
    if (!turn.isOver && creature.health > 0) endure(turn, creature);
  observe(turn);
  return { ok: true, events: turn.events };
}

import { chance, type Dice } from '../../../engine/dice.ts';
import { refuse, type Refusal, type Verdict } from '../../../engine/verdict.ts';
import { DIRECTIONS, isDirection, type Direction } from '../../../grid/directions.ts';
import { listed, quoted } from '../../../strings/prose.ts';
import { ITEMS, LONGEST_SHOT, PLURALS, STARTING_ARROWS, noTreasure, type Item } from '../content/presets.ts';
import { exitNames, flight, opens, smellAt, through, treasureAt } from './queries/maze.ts';
import type { Dungeon, Known, Monster, Options, PlayEvent, ShotResult, State } from './state.ts';
import { amountOf, here, holdsAnything } from './view.ts';

export function monsterAt({ dungeon, wounds }: Pick<State, 'dungeon' | 'wounds'>, cell: number): Monster {
  if (!dungeon.lairs[cell]) return 'none';
  return wounds[cell] === 2 ? 'dead' : wounds[cell] === 1 ? 'wounded' : 'healthy';
}

/** Brings what the player knows of their own location up to date. */
function notice(state: State, events: PlayEvent[]): void {
  const { dungeon, wounds, known } = state;
  const { at, slain } = known;
  const exits = dungeon.exits[at]!;
  const smell = smellAt(dungeon, (cell) => dungeon.lairs[cell] === 1 && wounds[cell] !== 2, at);
  const monster = monsterAt(state, at);
  let place = known.places[at];
  // A strong smell that outlasts a kill is news too.
  const isNews =
    !place || place.smell !== smell || place.monster !== monster || (smell === 'strong' && place.slain !== slain);
  if (isNews && known.health !== 'dead') known.journal.push({ at, exits, smell, monster });
  if (!place) {
    place = known.places[at] = {
      exits,
      smell,
      slain,
      monster,
      arrows: dungeon.arrows[at]!,
      treasure: treasureAt(dungeon, at),
    };
    if (holdsAnything(place)) known.leftBehind++;
  }
  place.smell = smell;
  place.slain = slain;
  place.monster = monster;

  known.changed.push(at);
  for (let direction = 0; direction < 4; direction++) {
    const next = through(dungeon, at, direction);
    if (next >= 0) known.changed.push(next);
    if (next === dungeon.end && wounds[next] === 2 && known.daylight === null) {
      known.daylight = next;
      events.push({ type: 'daylight' });
    }
  }
}

export function enter(dungeon: Dungeon, options: Options, dice: Dice): State {
  const { start, fair } = dungeon;
  const known: Known = {
    options: { ...options },
    fair,
    start,
    at: start,
    cameFrom: start,
    places: {},
    journal: [],
    daylight: null,
    leftBehind: 0,
    quiver: STARTING_ARROWS,
    haul: noTreasure(),
    health: 'healthy',
    maulings: 0,
    moves: 0,
    shots: 0,
    hits: 0,
    slain: 0,
    lastShot: null,
    outcome: 'playing',
    changed: [],
  };
  const state = { dice, dungeon, wounds: {}, known };
  notice(state, []);
  return state;
}

export function wallRefusal(known: Known, direction: Direction): Refusal | undefined {
  const { exits } = here(known);
  if (opens(exits, DIRECTIONS.indexOf(direction))) return undefined;
  return refuse('wall', `There is a wall to the ${direction}. The way leads ${listed(exitNames(exits), 'or')}.`);
}

export function quiverRefusal(known: Known): Refusal | undefined {
  return known.quiver > 0 ? undefined : refuse('no-arrows', 'You are out of arrows.');
}

export function takeRefusal(known: Known, item: Item | 'all'): Refusal | undefined {
  const place = here(known);
  if (item === 'all')
    return holdsAnything(place) ? undefined : refuse('nothing-here', 'There is nothing here to take.');
  return amountOf(place, item) > 0 ? undefined : refuse('nothing-here', `There are no ${PLURALS[item]} here.`);
}

export function distanceRefusal(word: string): Refusal | undefined {
  if (/^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= LONGEST_SHOT) return undefined;
  return refuse('bad-distance', `An arrow flies a distance of 1 to ${LONGEST_SHOT} caves, not ${quoted(word)}.`);
}

export function directionRefusal(word: string): Refusal {
  return refuse('bad-direction', `${quoted(word)} is not a direction. Say north, south, east or west.`);
}

export function itemRefusal(word: string): Refusal {
  return refuse('bad-item', `You cannot take ${quoted(word)}. Say ${listed([...ITEMS, 'all'], 'or')}.`);
}

function act(known: Known): void {
  known.changed = [known.at];
  known.lastShot = null;
}

function move(state: State, direction: Direction): Verdict<PlayEvent> {
  const { dungeon, known } = state;
  act(known);
  known.cameFrom = known.at;
  known.at = through(dungeon, known.at, DIRECTIONS.indexOf(direction));
  known.moves++;
  const events: PlayEvent[] = [{ type: 'moved', direction, first: !known.places[known.at] }];

  const monster = monsterAt(state, known.at);
  if (monster === 'healthy' || (monster === 'wounded' && chance(state.dice, 0.5))) {
    known.health = 'dead';
    known.outcome = 'lost';
    events.push({ type: 'eaten', monster });
  } else if (monster === 'wounded') {
    known.health = 'wounded';
    known.maulings++;
    events.push({ type: 'mauled' });
  }
  notice(state, known.health === 'dead' ? [] : events);
  if (known.at === dungeon.end && known.health !== 'dead') {
    known.outcome = 'won';
    events.push({ type: 'won' });
  }
  return { ok: true, events };
}

function shoot(state: State, direction: Direction, distance: number): Verdict<PlayEvent> {
  const { dungeon, wounds, known } = state;
  const aim = DIRECTIONS.indexOf(direction);
  const { path, end } = flight(dungeon, (cell) => dungeon.exits[cell] ?? 0, known.at, aim, distance);
  const target = path.at(-1)!;
  const monster = end === 'landed' ? monsterAt(state, target) : 'none';
  const result: ShotResult = monster === 'healthy' ? 'wound' : monster === 'wounded' ? 'kill' : 'miss';

  act(known);
  known.quiver--;
  known.shots++;
  known.lastShot = result;
  known.journal.push({ at: known.at, aim, distance, result });
  if (result !== 'miss') {
    wounds[target] = result === 'kill' ? 2 : 1;
    known.hits++;
  }
  if (result === 'kill') known.slain++;
  // Only a player who knows the whole flight can tell which monster it was.
  if (result === 'kill' && path.every((cell) => known.places[cell])) {
    known.places[target]!.monster = 'dead';
    known.changed.push(target);
  }

  const events: PlayEvent[] = [{ type: 'shot', direction, distance, result }];
  const before = here(known).smell;
  notice(state, events);
  if (here(known).smell !== before) events.splice(1, 0, { type: 'smell-changed', smell: here(known).smell });
  return { ok: true, events };
}

function take(known: Known, wanted: Item | 'all'): Verdict<PlayEvent> {
  const place = here(known);
  const items: Partial<Record<Item, number>> = {};
  act(known);
  for (const item of ITEMS) {
    const amount = wanted === 'all' ? amountOf(place, item) : Number(wanted === item);
    if (amount === 0) continue;
    items[item] = amount;
    if (item === 'arrow') {
      place.arrows -= amount;
      known.quiver += amount;
    } else {
      place.treasure[item] -= amount;
      known.haul[item] += amount;
    }
  }
  if (!holdsAnything(place)) known.leftBehind--;
  return { ok: true, events: [{ type: 'took', items }] };
}

export function apply(state: State, command: string): Verdict<PlayEvent> {
  const { known } = state;
  const words = command.split(' ');
  const [verb, first = '', second = ''] = words;
  if (verb === 'move' && words.length === 2) {
    return isDirection(first) ? (wallRefusal(known, first) ?? move(state, first)) : directionRefusal(first);
  }
  if (verb === 'shoot' && words.length === 3) {
    if (!isDirection(first)) return quiverRefusal(known) ?? directionRefusal(first);
    return (
      quiverRefusal(known) ??
      distanceRefusal(second) ??
      wallRefusal(known, first) ??
      shoot(state, first, Number(second))
    );
  }
  if (verb === 'take' && words.length === 2) {
    const item = first === 'all' ? first : ITEMS.find((one) => one === first);
    return item ? (takeRefusal(known, item) ?? take(known, item)) : itemRefusal(first);
  }
  return refuse(
    'unknown-command',
    `${quoted(command)} is not a command. Try move DIR, shoot DIR N, take ITEM or help.`,
  );
}

// What a typed line means.
import type { Line } from '../../../engine/scene.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Meaning, Question } from '../../../engine/words.ts';
import { DIRECTIONS, readDirection, readMove } from '../../../grid/directions.ts';
import { capital, listed, quoted } from '../../../strings/prose.ts';
import { explore, onward, travelTo, type Errand } from '../bot/errands.ts';
import type { Memory } from '../bot/memory.ts';
import { Walk } from '../bot/walks.ts';
import { BREEDS, BREED_IDS } from '../content/breeds.ts';
import { ITEMS, ITEM_IDS, isItem, type ItemId } from '../content/items.ts';
import { CODE, TERRAINS, TERRAIN_IDS, terrainAt, terrainIdAt } from '../content/terrain.ts';
import { bowRefusal } from '../rules/commands.ts';
import { packedBy, wornBy } from '../rules/queries/gear.ts';
import { landmarks } from '../rules/queries/sights.ts';
import type { View } from '../rules/view.ts';
import { foeLines, inventoryLines, itemLine } from './describe.ts';
import { habitsOf } from './habits.ts';
import { warningFor } from './warnings.ts';

const SYNONYMS: Readonly<Record<string, string>> = {
  ...{ eat: 'use', drink: 'use', quaff: 'use', read: 'use', wield: 'equip', wear: 'equip', unequip: 'remove' },
  ...{ fire: 'shoot', f: 'shoot', get: 'take', pickup: 'take', g: 'take', '.': 'wait', go: 'move', walk: 'move' },
  ...{ x: 'look', examine: 'look', i: 'inventory', o: 'explore', '>': 'stairs' },
};

const carried = ({ hero }: View): ItemId[] => [...wornBy(hero), ...packedBy(hero)];

/** An id, a whole name, or a word from the name of just one thing carried. */
function readItem(view: View, words: string): ItemId | undefined {
  if (isItem(words)) return words;
  const named = ITEM_IDS.find((id) => ITEMS[id].name.toLowerCase() === words);
  if (named) return named;
  const likely = new Set(carried(view).filter((id) => ITEMS[id].name.split(' ').includes(words)));
  return likely.size === 1 ? [...likely][0] : undefined;
}

function explain(view: View, words: string): Meaning {
  const breed = BREED_IDS.find((id) => id === words || BREEDS[id].name.toLowerCase() === words);
  const foe = view.foes.find((one) => one.breed === breed);
  const item = readItem(view, words);
  const terrain = TERRAIN_IDS.find((id) => id === words || TERRAINS[id].name === words);
  if (foe) return { tell: foeLines(view, foe) };
  if (breed) {
    const { name, health, strength } = BREEDS[breed];
    return {
      tell: [[`${capital(name)}: health ${health}, strength ${strength}. It ${listed(habitsOf(BREEDS[breed]))}.`]],
    };
  }
  if (item) return { tell: [itemLine(item)] };
  if (terrain) return { tell: [[`${capital(TERRAINS[terrain].name)}: ${TERRAINS[terrain].about}`]] };
  return refuse('unknown-thing', `No monster, item or ground is called ${quoted(words)}.`);
}

function ask(view: View, question: string, verb: string): Question {
  return { ask: question, answer: (line) => interpret(`${verb} ${line}`, view) };
}

/** A typed step into known harm is asked about. The canonical `move DIR` is taken at its word. */
function step(view: View, command: string): Meaning {
  const way = DIRECTIONS.findIndex((direction) => command === `move ${direction}`);
  const warning = warningFor(view, way);
  if (!warning) return command;
  const answer = (line: string): Meaning => (/^y(es)?$/.test(line) ? command : { tell: [['You stay where you are.']] });
  return { ask: `${warning} (yes or no)`, answer, fallback: command };
}

function walk(view: View, errand: Errand): Meaning<View, Memory> {
  const walker = new Walk(view, errand);
  return { walk: (now, memory) => walker.next(now, memory) };
}

function travel(view: View, words: string): Meaning<View, Memory> {
  const { chart } = view;
  const isMeant = (cell: number): boolean => {
    const item = chart.items[cell];
    const names = item ? [item, ITEMS[item].name.toLowerCase()] : [];
    return [...names, terrainIdAt(chart, cell), terrainAt(chart, cell).name].includes(words);
  };
  const goal = landmarks(view).find(isMeant);
  if (goal === undefined)
    return refuse('unknown-thing', `You know of no item, door or fountain called ${quoted(words)} here.`);
  return walk(view, chart.terrain[goal] === CODE.stairs ? onward : travelTo(goal));
}

export function interpret(line: string, view: View): Meaning<View, Memory> {
  const [first = '', ...rest] = line
    .replace(/^pick up\b/, 'take')
    .replace(/^look at /, 'look ')
    .split(' ');
  const verb = Object.hasOwn(SYNONYMS, first) ? SYNONYMS[first]! : first;
  const words = rest.join(' ');
  const move = readMove(line);
  if (move) return move === line ? move : step(view, move);
  switch (verb) {
    case 'move':
      return words ? `move ${words}` : ask(view, 'Which direction?', 'go');
    case 'shoot':
      if (words) return `shoot ${readDirection(words) ?? words}`;
      return bowRefusal(view) ?? ask(view, 'Which direction?', verb);
    case 'use':
    case 'equip':
    case 'remove':
    case 'drop':
      return words ? `${verb} ${readItem(view, words) ?? words}` : ask(view, `${capital(verb)} what?`, verb);
    case 'take':
      if (words === '' || words === 'all') return 'take';
      if (readItem(view, words) === view.chart.items[view.hero.at]) return 'take';
      return refuse('nothing-here', `There is no ${quoted(words)} here to pick up.`);
    case 'look':
      return words ? explain(view, words) : 'look';
    case 'inventory':
      return { tell: [...inventoryLines(view).map((text): Line => [text]), ...carried(view).map(itemLine)] };
    case 'explore':
      return walk(view, explore);
    case 'travel':
      return words ? travel(view, words) : ask(view, 'Travel to what?', verb);
    case 'stairs':
      return walk(view, onward);
    case 'wait':
      return words ? line : verb;
    default:
      return line;
  }
}

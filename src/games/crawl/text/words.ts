import type { Line } from '../../../engine/scene.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Meaning, Question, Words } from '../../../engine/words.ts';
import { WAYS, bearingOf, beside, ray } from '../../../grid/area.ts';
import { DIRECTIONS, readDirection, readMove } from '../../../grid/directions.ts';
import { article, capital, listed, printable, quoted } from '../../../strings/prose.ts';
import type { Memory } from '../bot/memory.ts';
import { Walk, explore, onward, travelTo, warningFor, type Errand } from '../bot/walks.ts';
import { BREEDS, BREED_IDS } from '../content/breeds.ts';
import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { ITEMS, ITEM_IDS, isItem, type ItemId } from '../content/items.ts';
import { CODE, TERRAINS, TERRAIN_IDS, terrainAt } from '../content/terrain.ts';
import { bowRefusal } from '../rules/commands.ts';
import type { CrawlEvent } from '../rules/events.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { peril, threatAt } from '../rules/queries/danger.ts';
import { foeAt } from '../rules/queries/foes.ts';
import { armourOf, wornBy } from '../rules/queries/gear.ts';
import { harms } from '../rules/queries/ground.ts';
import { isCheat, scoreOf } from '../rules/queries/score.ts';
import { landmarks, sights } from '../rules/queries/sights.ts';
import type { View } from '../rules/view.ts';
import { conditionsOf, foeLines, foeSummary, habitsOf, inventoryLines, itemLine } from './describe.ts';
import { knownMap } from './map.ts';
import { SMELL_LINES, opening } from './narration.ts';
import { chartOf, reportOf } from './report.ts';

const SYNONYMS: Readonly<Record<string, string>> = {
  ...{ eat: 'use', drink: 'use', quaff: 'use', read: 'use', wield: 'equip', wear: 'equip', unequip: 'remove' },
  ...{ fire: 'shoot', f: 'shoot', get: 'take', pickup: 'take', g: 'take', '.': 'wait', go: 'move', walk: 'move' },
  ...{ x: 'look', examine: 'look', i: 'inventory', o: 'explore', '>': 'stairs' },
};

function vitals(view: View): Line {
  const { hero } = view;
  const state = [`Health ${hero.health}/${hero.fullHealth}`, ...conditionsOf(hero)].join(', ');
  return [`${isCheat(hero.name) ? 'CHEAT. ' : ''}${state}.`, 'title'];
}

function isClear(view: View, cell: number): boolean {
  const ground = terrainAt(view.chart, cell);
  return !ground.solid && !harms(view.hero, ground) && !foeAt(view, cell);
}

function waysLine(view: View): Line {
  const { chart, hero } = view;
  const ways = WAYS.map((way) => {
    const run = ray(chart, hero.at, way, HERO.sight, (cell) => !isClear(view, cell)).length;
    const next = beside(chart, hero.at, way);
    const foe = foeAt(view, next);
    return `${DIRECTIONS[way]} ${run > 0 ? `${run} clear` : (foe ? BREEDS[foe.breed] : terrainAt(chart, next)).name}`;
  });
  return [`Ways: ${ways.join(', ')}.`];
}

function threatLines(view: View): Line[] {
  const { chart, hero } = view;
  const deadly: Line[] = peril(view) >= hero.health ? [['The next turn could kill you.', 'danger']] : [];
  if (view.threats.length === 0) return deadly;
  const isSafe = (cell: number): boolean => threatAt(view, cell) === 0 && isClear(view, cell);
  const safe = DIRECTIONS.filter((_, way) => isSafe(beside(chart, hero.at, way)));
  const here = threatAt(view, hero.at);
  const where = here > 0 ? `will hit your square for ${here}` : 'will miss you if you stay';
  return [[`A big attack ${where}. Unmarked steps: ${listed(safe) || 'none'}.`, 'danger'], ...deadly];
}

function list(title: string, things: string[]): Line[] {
  return things.length > 0 ? [[`${title}: ${things.join('; ')}.`]] : [];
}

function surroundings(view: View): Line[] {
  const { chart, hero } = view;
  const { items, ground } = sights(view);
  const at = (cell: number): string => bearingOf(chart, hero.at, cell);

  return [
    vitals(view),
    ...view.foes.map((foe): Line => [
      `${capital(article(BREEDS[foe.breed].name))}, ${at(foe.at)}: ${foeSummary(view, foe)}`,
      'monster',
    ]),
    ...threatLines(view),
    ...list(
      'Items',
      items.map((cell) => `${ITEMS[chart.items[cell]!].name} ${at(cell)}`),
    ),
    ...list(
      'Nearest',
      ground.map((cell) => `${terrainAt(chart, cell).name} ${at(cell)}`),
    ),
    waysLine(view),
  ];
}

function look(view: View): Line[] {
  const { chart, hero, depth } = view;
  const remembered = landmarks(view)
    .filter((cell) => !chart.lit[cell])
    .map((cell) => {
      const item = chart.items[cell];
      return `${(item ? ITEMS[item] : terrainAt(chart, cell)).name} ${bearingOf(chart, hero.at, cell)}`;
    });
  return [
    [`You are on depth ${depth}, ${DEPTHS[depth - 1]!.name}.`],
    ...surroundings(view),
    ...list('Out of sight', remembered),
    ...SMELL_LINES[view.smell],
  ];
}

function status(view: View): Line[] {
  const { hero, chart, depth, turn } = view;
  return [
    [`${printable(hero.name)}, on depth ${depth} of ${DEPTHS.length}. Turn ${turn}, score ${scoreOf(view)}.`],
    vitals(view),
    [`Blow ${blowOf(chart, hero)}, armour ${armourOf(hero)}.`],
    ...inventoryLines(view).map((text): Line => [text]),
  ];
}

const carried = ({ hero }: View): ItemId[] => [...wornBy(hero), ...hero.pack.map(({ item }) => item)];

/** An id, a whole name, or a word from the name of just one thing carried. */
function readItem(view: View, words: string): ItemId | undefined {
  if (isItem(words)) return words;
  const likely = new Set(carried(view).filter((id) => ITEMS[id].name.split(' ').includes(words)));
  return (
    ITEM_IDS.find((id) => ITEMS[id].name.toLowerCase() === words) ?? (likely.size === 1 ? [...likely][0] : undefined)
  );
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
  const warning = warningFor(
    view,
    DIRECTIONS.findIndex((direction) => command === `move ${direction}`),
  );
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
    return [...names, TERRAIN_IDS[chart.terrain[cell]!], terrainAt(chart, cell).name].includes(words);
  };
  const goal = landmarks(view).find(isMeant);
  if (goal === undefined)
    return refuse('unknown-thing', `You know of no item, door or fountain called ${quoted(words)} here.`);
  return walk(view, chart.terrain[goal] === CODE.stairs ? onward : travelTo(goal));
}

function interpret(line: string, view: View): Meaning<View, Memory> {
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
      return words
        ? `shoot ${readDirection(words) ?? words}`
        : (bowRefusal(view) ?? ask(view, 'Which direction?', verb));
    case 'use':
    case 'equip':
    case 'remove':
    case 'drop':
      return words ? `${verb} ${readItem(view, words) ?? words}` : ask(view, `${capital(verb)} what?`, verb);
    case 'take':
      return !words || words === 'all' || readItem(view, words) === view.chart.items[view.hero.at]
        ? 'take'
        : refuse('nothing-here', `There is no ${quoted(words)} here to pick up.`);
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
    default:
      return verb === 'wait' && !words ? verb : line;
  }
}

export const words: Words<View, CrawlEvent, Memory> = {
  help: [
    ['n, s, e, w', 'move or attack, asking before a step into harm; "move north" does not ask'],
    ['shoot DIR', 'shoot an arrow'],
    ['take', 'pick up what lies here'],
    ['use ITEM', 'eat, drink or read it'],
    ['equip ITEM', 'wield or wear it; "remove ITEM" puts it back in the pack'],
    ['drop ITEM', 'put it down'],
    ['wait', 'let a turn pass'],
    ['explore', 'walk and pick things up until there is danger'],
    ['stairs', 'walk to the stairs and go down'],
    ['travel THING', 'walk to an item, a door or a fountain that you have seen'],
    ['inventory', 'list what you carry, and what it does'],
    ['look THING', 'tell what a monster, item or kind of ground does'],
  ],
  welcome: opening,
  look,
  after: (view, told) => (view.outcome === 'playing' ? [...told, ...surroundings(view)] : told),
  interpret,
  status,
  map: (view) => knownMap(view),
  report: reportOf,
  chart: chartOf,
};

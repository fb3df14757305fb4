// What a typed line means.
import { refuse } from '../../../engine/verdict.ts';
import type { Meaning, Question } from '../../../engine/words.ts';
import { apart } from '../../../grid/area.ts';
import { readDirection, readMove } from '../../../grid/directions.ts';
import { capital, listed, quoted } from '../../../strings/prose.ts';
import { explore, fight, onward, onwardTo, travelTo, type Errand } from '../bot/errands.ts';
import type { Memory } from '../bot/memory.ts';
import { Walk } from '../bot/walks.ts';
import { BOONS } from '../content/boons.ts';
import { ITEMS, isTool } from '../content/items.ts';
import { CODE, TERRAINS, TERRAIN_IDS, terrainIdAt } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import { bowRefusal, isAtStall, parse, readinessRefusal } from '../rules/commands.ts';
import { landmarks } from '../rules/queries/sights.ts';
import type { Exit, View } from '../rules/view.ts';
import { waresOf } from './describe.ts';
import { boons, explain, inventory } from './explain.ts';
import { meant, readItem } from './names.ts';
import { warningAbout } from './warnings.ts';

type Reading = Meaning<View, Memory>;

const SYNONYMS: Readonly<Record<string, string>> = {
  ...{ eat: 'use', drink: 'use', quaff: 'use', read: 'use', wield: 'equip', wear: 'equip', unequip: 'remove' },
  ...{ fire: 'shoot', f: 'shoot', get: 'take', pickup: 'take', g: 'take', '.': 'wait', go: 'move', walk: 'move' },
  ...{ x: 'look', examine: 'look', i: 'inventory', o: 'explore', '>': 'stairs', t: 'throw', attack: 'fight' },
};

/** The answer completes the line that was begun. */
function ask(view: View, question: string, begun: string): Question {
  return { ask: question, answer: (line) => withWarning(view, read(`${begun} ${line}`, view)) };
}

function withWarning(view: View, reading: Reading): Reading {
  if (typeof reading !== 'string') return reading;
  const command = parse(reading);
  const warning = 'ok' in command ? undefined : warningAbout(view, command);
  if (!warning) return reading;
  const answer = (line: string): Meaning => (/^y(es)?$/.test(line) ? reading : { tell: [['You stay where you are.']] });
  return { ask: `${warning} (yes or no)`, answer, fallback: reading };
}

function walk(view: View, errand: Errand): Reading {
  const walker = new Walk(view, errand);
  return { walk: (now, memory) => walker.next(now, memory) };
}

/** By its number, or by the theme that it leads to. */
function readExit({ exits }: View, words: string): Exit | undefined {
  const themes = exits.map(({ theme }) => theme);
  return exits.find(({ theme }, at) => `${at + 1}` === words || theme === meant(THEMES, themes, words));
}

function stairs(view: View, words: string): Reading {
  if (words === '' || words === 'down' || view.exits.length === 0) return walk(view, onward);
  const exit = readExit(view, words);
  if (exit) return walk(view, onwardTo(exit));
  const known = view.exits.map(({ theme }, at) => `${at + 1} (${THEMES[theme].name})`);
  return refuse('unknown-thing', `You know of no stairs called ${quoted(words)}. Say ${listed(known, 'or')}.`);
}

function travel(view: View, words: string): Reading {
  const { chart, hero } = view;
  const exit = readExit(view, words);
  const ground = meant(TERRAINS, TERRAIN_IDS, words);
  const item = meant(ITEMS, Object.values(chart.items), words);
  const isMeant = (cell: number): boolean => (item ? chart.items[cell] === item : terrainIdAt(chart, cell) === ground);
  const places = landmarks(view).filter(isMeant);
  // "travel altar" from one altar means the next.
  const goal = places.find((cell) => item || apart(chart, cell, hero.at) > 0) ?? places[0];
  if (goal !== undefined) return walk(view, chart.terrain[goal] === CODE.stairs ? onward : travelTo(goal));
  if (exit) return walk(view, onwardTo(exit));
  return refuse('unknown-thing', `You know of no item or landmark called ${quoted(words)} here.`);
}

/** "e 3" becomes "east 3". */
function aim([direction, ...distance]: string[]): string {
  return [readDirection(direction) ?? direction, ...distance].join(' ');
}

/** The item's name may be several words, so the direction marks its end. */
function throwing(view: View, words: string[]): Reading {
  if (words.length === 0) return ask(view, 'Throw what?', 'throw');
  const end = words.findIndex((word) => readDirection(word));
  const name = (end < 0 ? words : words.slice(0, end)).join(' ');
  const item = readItem(view, name);
  if (!item) return ['throw', ...words].join(' ');
  return end < 0 ? ask(view, 'Which direction?', `throw ${item}`) : `throw ${item} ${aim(words.slice(end))}`;
}

function choosing(view: View, words: string): Reading {
  const { offer } = view;
  if (offer.length === 0) return /^\d+$/.test(words) ? `choose ${words}` : 'choose 1';
  const names = offer.map((boon, at) => `${at + 1} ${BOONS[boon].name}`);
  if (words === '') return ask(view, `Which boon: ${listed(names, 'or')}?`, 'choose');
  const boon = meant(BOONS, offer, words);
  return `choose ${boon ? offer.indexOf(boon) + 1 : words}`;
}

function buying(view: View, words: string): Reading {
  // Away from a stall, the rules say what is wrong whatever the number.
  if (!isAtStall(view)) return /^\d+$/.test(words) ? `buy ${words}` : 'buy 1';
  if (words === '') return ask(view, `Buy what? For sale: ${waresOf(view)}.`, 'buy');
  const forSale = view.wares.filter(({ sold }) => !sold).map(({ item }) => item);
  const wanted = meant(ITEMS, forSale, words);
  return `buy ${wanted ? view.wares.findIndex(({ item, sold }) => item === wanted && !sold) + 1 : words}`;
}

function handling(view: View, verb: string, words: string): Reading {
  if (words === '') return ask(view, `${capital(verb)} what?`, verb);
  const item = readItem(view, words);
  if (!item && /^\d+$/.test(words))
    return refuse('unknown-item', `Nothing in your pack has the number ${quoted(words)}.`);
  return `${verb} ${item ?? words}`;
}

function taking(view: View, words: string): Reading {
  const here = view.chart.items[view.hero.at];
  if (words === '' || words === 'all' || (here && meant(ITEMS, [here], words))) return 'take';
  return refuse('nothing-here', `There is no ${quoted(words)} here to pick up.`);
}

function looking(view: View, words: string): Reading {
  if (words === '') return 'look';
  const tell = explain(view, words);
  return tell ? { tell } : refuse('unknown-thing', `No monster, item, boon or ground is called ${quoted(words)}.`);
}

function read(line: string, view: View): Reading {
  const [first = '', ...rest] = line
    .replace(/^pick up\b/, 'take')
    .replace(/^(look at|travel to) /, (phrase) => phrase.slice(0, -3))
    .split(' ');
  const verb = Object.hasOwn(SYNONYMS, first) ? SYNONYMS[first]! : first;
  const words = rest.join(' ');
  const move = readMove(line);
  if (move) return move;
  if (isTool(verb))
    return words ? `${verb} ${aim(rest)}` : (readinessRefusal(view, verb) ?? ask(view, 'Which direction?', verb));
  switch (verb) {
    case 'move':
      return words ? `move ${words}` : ask(view, 'Which direction?', 'go');
    case 'shoot':
      return words ? `shoot ${aim(rest)}` : (bowRefusal(view) ?? ask(view, 'Which direction?', verb));
    case 'use':
    case 'equip':
    case 'remove':
    case 'drop':
      return handling(view, verb, words);
    case 'throw':
      return throwing(view, rest);
    case 'choose':
      return choosing(view, words);
    case 'buy':
      return buying(view, words);
    case 'take':
      return taking(view, words);
    case 'look':
      return looking(view, words);
    case 'inventory':
      return { tell: inventory(view) };
    case 'boons':
      return { tell: boons(view) };
    case 'explore':
      return walk(view, explore);
    case 'fight':
      return words ? refuse('unknown-command', 'Say just "fight": it takes the nearest threat.') : walk(view, fight);
    case 'travel':
      return words ? travel(view, words) : ask(view, 'Travel to what?', verb);
    case 'stairs':
      return stairs(view, words);
    case 'wait':
      return words ? line : verb;
    default:
      return line;
  }
}

/** A command in the rules' own spelling is taken at its word, since programs send those. Any other may be asked about. */
export function interpret(line: string, view: View): Reading {
  const reading = read(line, view);
  return reading === line ? line : withWarning(view, reading);
}

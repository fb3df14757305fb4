import { refuse } from '../../../engine/verdict.ts';
import type { Meaning } from '../../../engine/words.ts';
import { readMove } from '../../../grid/directions.ts';
import { capital, listed, quoted } from '../../../strings/prose.ts';
import { fightOn } from '../bot/walks.ts';
import { commandsOf, parse, refusalOf } from '../rules/commands.ts';
import { called, resembling } from '../rules/queries/naming.ts';
import { offerOf } from '../rules/queries/offers.ts';
import { isItemVerb, placeRefusal } from '../rules/queries/refusals.ts';
import type { View } from '../rules/view.ts';
import { siteLines } from './map.ts';
import { offerLines, powerLines } from './offers.ts';
import { marketLines } from './wares.ts';

const SYNONYMS: Readonly<Record<string, string>> = {
  go: 'move',
  walk: 'move',
  hit: 'attack',
  drink: 'use',
  quaff: 'use',
  wear: 'equip',
  wield: 'equip',
  stow: 'unequip',
  remove: 'unequip',
  defend: 'guard',
  run: 'flee',
  hand: 'give',
  pick: 'choose',
};

/** Asks which hero buys when several could. JSON takes the first. */
function askBuyer(view: View, line: string): Meaning {
  const commands = parse(view, line);
  const able = 'ok' in commands ? [] : commands.filter((command) => !refusalOf(view, command));
  if (able.length < 2) return line;
  const names = able.flatMap((command) => (command.verb === 'buy' ? called(view, command.hero) : []));
  return { ask: `For ${listed(names, 'or')}?`, answer: (hero) => `${line} for ${hero}`, fallback: line };
}

/** JSON drinks or equips the first thing it can, but never trades what it was not told to. */
function askItem(view: View, verb: string): Meaning {
  const hasDefault = verb === 'use' || verb === 'equip';
  const fallback = hasDefault && commandsOf(view).list.find((command) => command.startsWith(`${verb} `));
  return {
    ask: `${capital(verb)} what?`,
    answer: (rest) => interpret(`${verb} ${rest}`, view),
    ...(fallback && { fallback }),
  };
}

function askChoice(view: View): Meaning {
  const options = offerLines(view)
    .slice(1)
    .map(([text]) => text.trim());
  return { ask: `${options.join(' ')} Which number?`, answer: (number) => `choose ${number.replace(/^choose /, '')}` };
}

function showMarket(view: View, heroName: string): Meaning {
  const misplaced = placeRefusal(view, 'buy');
  if (misplaced) return misplaced;
  const [hero] = view.party.length === 1 ? view.party : resembling(heroName, view.party);
  if (heroName !== '' && !hero) return refuse('unknown-name', `${quoted(heroName)} names no hero here.`);
  return { tell: marketLines(view, hero) };
}

/** With no battle it is an attack, for the rules to refuse. */
function fightOut({ battle }: View): Meaning<View> {
  return battle ? { walk: (view) => fightOn(view, battle) } : 'attack';
}

export function interpret(line: string, view: View): Meaning<View> {
  if (/^(party|inventory|inv|i)$/.test(line)) return 'status';
  if (/^(fight|f|o)$/.test(line)) return fightOut(view);
  if (/^(skills|relics|rewards)$/.test(line)) return { tell: powerLines(view) };
  if (/^(sites|markets)$/.test(line)) return { tell: siteLines(view).map((text) => [text]) };
  const [first = '', ...rest] = line.split(' ');
  const verb = Object.hasOwn(SYNONYMS, first) ? SYNONYMS[first]! : first;
  if (/^(market|shop|m)$/.test(verb)) return showMarket(view, rest.join(' '));
  if (verb === 'look') return verb;

  const command = [verb, ...rest].join(' ');
  if (command === 'move')
    return placeRefusal(view, verb) ?? { ask: 'Which direction?', answer: (way) => `move ${way}` };
  if (command === 'choose' && offerOf(view)) return askChoice(view);
  if (isItemVerb(command)) return placeRefusal(view, verb) ?? askItem(view, verb);
  if (verb === 'buy') return askBuyer(view, command);
  return readMove(command) ?? command;
}

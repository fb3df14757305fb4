import type { Line } from '../../../engine/scene.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Meaning, Words } from '../../../engine/words.ts';
import { DIRECTIONS, readMove } from '../../../grid/directions.ts';
import { capital, listed, quoted } from '../../../strings/prose.ts';
import { fightOn } from '../bot/walks.ts';
import { commandsOf, parse, refusalOf } from '../rules/commands.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { forecast, incoming } from '../rules/queries/combat.ts';
import { spellsOf } from '../rules/queries/gear.ts';
import { actorOf, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { beside, positionOf, realmOf, tileHere } from '../rules/queries/land.ts';
import { called, resembling } from '../rules/queries/naming.ts';
import { ITEM_VERBS, placeRefusal } from '../rules/queries/refusals.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { Battle, Hero, Tile, View } from '../rules/view.ts';
import {
  STALLS,
  comparison,
  fleePrice,
  intent,
  objective,
  odds,
  sheet,
  summary,
  waresOf,
  whereIs,
} from './describe.ts';
import { mapRows } from './map.ts';
import { opening } from './narration.ts';
import { reportOf } from './report.ts';

const PLACES: Readonly<Record<Tile, string>> = {
  wilds: 'wilds',
  blocked: 'impassable',
  market: 'a market',
  lair: 'a lair',
  champion: 'the champion (no fleeing)',
};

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
};

function partyLine(view: View): Line {
  const told = (hero: Hero): string =>
    `${called(view, hero)} ${isStanding(hero) ? `${hero.health}/${fullHealth(hero)} health, ${hero.mana} mana` : 'has fainted'}`;
  return [`${view.party.map(told).join('; ')}.`];
}

function turnLines(view: View, battle: Battle): Line[] {
  const hero = actorOf(view, battle);
  const spells = spellsOf(view, hero).filter(({ mana }) => mana <= hero.mana);
  const danger = incoming(view, battle, hero) >= hero.health ? ` ${called(view, hero)} could faint this round!` : '';
  return [
    [`It is ${called(view, hero)}'s turn.${danger}`, danger ? 'danger' : 'accent'],
    ...battle.foes.flatMap((foe, at): Line[] => {
      const casts = spells.map((spell) => `cast ${spell.id} ${at + 1}: ${odds(forecast(view, hero, foe, spell))}`);
      const strikes = [`attack ${at + 1}: ${odds(forecast(view, hero, foe))}`, ...casts];
      return isStanding(foe) ? [[`  ${strikes.join('; ')}.`, 'dim']] : [];
    }),
  ];
}

function battleLines(view: View, battle: Battle): Line[] {
  const foes = battle.foes.flatMap((foe, at): Line[] => {
    const what = `level ${foe.level} ${foe.kind}${foe.champion ? ' champion' : ''}, ${foe.health}/${foe.fullHealth} health`;
    return isStanding(foe) ? [[`${at + 1}. ${foe.name}, ${what}, means to ${intent(view, foe)}.`, 'monster']] : [];
  });
  return [[`Round ${battle.round}.`, 'title'], ...foes, partyLine(view), ...turnLines(view, battle)];
}

function placeLines(view: View): Line[] {
  const { row, col } = positionOf(view, view.at);
  const isMarket = tileHere(view) === 'market';
  const ways = DIRECTIONS.map((way) => `${way}: ${PLACES[view.land.tiles[beside(view, way)] ?? 'blocked']}`);
  const where = `${isMarket ? 'at a market in' : 'in the wilds of'} the ${realmOf(view).name}`;
  return [
    [`You are ${where}, row ${row}, column ${col}.${isMarket ? ' Type market to see its wares.' : ''}`, 'title'],
    [`${capital(ways.join('; '))}.`],
    [`${objective(view)} It is ${whereIs(view, view.land.tiles.indexOf('champion'))}.`],
  ];
}

function look(view: View): Line[] {
  const { battle } = view;
  if (!battle) return [...placeLines(view), partyLine(view)];
  const escape = battle.site === 'champion' ? 'There is no fleeing.' : `Fleeing costs ${fleePrice(view)}.`;
  return [...battleLines(view, battle), [`A hero may also guard, use a potion or equip. ${escape}`, 'dim']];
}

function status(view: View): Line[] {
  return [
    ...view.party.flatMap((hero, at): Line[] => [
      [`${at + 1}. ${hero.name}`, 'title'],
      ...sheet(view, hero).map(([heading, value]): Line => [`  ${heading}: ${value}`]),
    ]),
    [`Objective: ${objective(view)}`],
    [`Score: ${scoreOf(view)}.`],
  ];
}

/** The wares, and for a named hero how each that the hero may buy compares. */
function marketLines(view: View, hero: Hero | undefined): Line[] {
  const purses = (hero ? [hero] : view.party).map(
    (one) => `${called(view, one)} (level ${one.level}) has ${one.gold} gold`,
  );
  return [
    ...STALLS.flatMap(({ type, name }): Line[] => [
      [`${name}:`, 'title'],
      ...waresOf(view, type).map((item): Line => {
        const compared = hero && hero.level >= item.level ? ` ${comparison(view, hero, item).text}` : '';
        return [`  ${item.name}: ${item.cost} gold, level ${item.level}, ${summary(item)}.${compared}`];
      }),
    ]),
    [`${listed(purses)}.`, 'treasure'],
    [`Type buy HERO ITEM or sell HERO ITEM.${hero ? '' : ' To compare with what a hero has, type market HERO.'}`],
  ];
}

/** Asks which hero buys when several could. JSON takes the first. */
function askBuyer(view: View, line: string): Meaning {
  const orders = parse(view, line);
  const able = 'ok' in orders ? [] : orders.filter((order) => !refusalOf(view, order));
  if (able.length < 2) return line;
  const names = able.flatMap((order) => ('hero' in order ? called(view, order.hero) : []));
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

function interpret(line: string, view: View): Meaning<View> {
  const [first = '', ...rest] = line.split(' ');
  const verb = Object.hasOwn(SYNONYMS, first) ? SYNONYMS[first]! : first;
  const command = [verb, ...rest].join(' ');
  if (/^(party|inventory|inv|i)$/.test(line)) return 'status';
  if (/^(market|shop|m)$/.test(verb)) {
    const hero = view.party.length === 1 ? view.party[0] : resembling(rest.join(' '), view.party)[0];
    const stranger =
      rest.length > 0 && !hero ? refuse('unknown-name', `${quoted(rest.join(' '))} names no hero here.`) : undefined;
    return placeRefusal(view, 'buy') ?? stranger ?? { tell: marketLines(view, hero) };
  }
  if (verb === 'look') return verb;
  const { battle } = view;
  if (/^(fight|f|o)$/.test(line)) return battle ? { walk: (now) => fightOn(now, battle) } : 'attack';
  if (command === 'move')
    return placeRefusal(view, verb) ?? { ask: 'Which direction?', answer: (way) => `move ${way}` };
  if (ITEM_VERBS.some((one) => one === command)) return placeRefusal(view, verb) ?? askItem(view, verb);
  return verb === 'buy' ? askBuyer(view, command) : (readMove(command) ?? command);
}

function after(view: View, told: Line[], events: readonly LegendsEvent[]): Line[] {
  const { battle, outcome } = view;
  const has = (...types: LegendsEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  if (outcome !== 'playing') return told;
  if (has('battle')) return [...told, ...look(view)];
  if (battle) return [...told, ...(has('menaced') ? battleLines(view, battle) : turnLines(view, battle))];
  if (has('moved', 'victory', 'fled')) return [...told, ...look(view)];
  const [event] = events;
  const item = event?.type === 'bought' ? view.catalogue.items.find(({ name }) => name === event.item) : undefined;
  const isGear = item?.type === 'weapon' || item?.type === 'armor';
  return isGear ? [...told, [`It is in the pack. To put it on, type equip ${item.id}.`, 'dim']] : told;
}

export const words: Words<View, LegendsEvent> = {
  help: [
    ['n, s, e, w', 'move; so do "north", "go north" and "move north"'],
    ['attack [TARGET]', 'strike a monster, by number or name; the weakest if none is named'],
    ['cast [SPELL] [TARGET]', 'cast a spell; the newest that mana allows if none is named'],
    ['guard', 'take half damage this round'],
    ['fight', 'fight on until the battle is won or a hero is in danger'],
    ['flee', 'leave a battle, at a price'],
    ['use [HERO] POTION', 'drink'],
    ['equip [HERO] ITEM', 'take up a weapon or put on armour; unequip stows it'],
    ['market [HERO]', 'list the wares, compared with what the hero has'],
    ['buy [HERO] ITEM', 'buy at a market; the start of a name is enough'],
    ['sell [HERO] ITEM', 'sell for half the price'],
    ['party', 'stats and inventories'],
  ],
  welcome: opening,
  look,
  after,
  interpret,
  status,
  map: (view) => [
    ...mapRows(view).map((row) => [...row].join(' ')),
    'X you, M market, L lair, C champion, O impassable, . wilds',
  ],
  report: reportOf,
  chart: (view) => ({ map: mapRows(view) }),
};

// Whether a command is allowed depends only on what the player knows, so a refusal gives nothing away.
import type { Commands } from '../../../engine/game.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { WAYS, beside } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { quoted } from '../../../strings/prose.ts';
import { BREEDS } from '../content/breeds.ts';
import { ITEMS, isItem, isPouched, slotOf, type ItemId } from '../content/items.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { foeAt } from './queries/foes.ts';
import { fitsInPack, hasRoomFor, isPacked, wornBy } from './queries/gear.ts';
import { isCheat } from './queries/score.ts';
import type { View } from './view.ts';

const ITEM_VERBS = ['use', 'equip', 'remove', 'drop'] as const;

export function parse(line: string): Command | Refusal {
  const [verb = '', ...rest] = line.split(' ');
  const word = rest.join(' ');
  if (line === 'take' || line === 'wait') return { verb: line };
  if (verb === 'move' || verb === 'shoot') {
    if (isDirection(word)) return { verb, way: DIRECTIONS.indexOf(word) };
    return refuse('bad-direction', `The directions are north, east, south and west, not ${quoted(word)}.`);
  }
  const itemVerb = ITEM_VERBS.find((one) => one === verb);
  if (!itemVerb) return refuse('unknown-command', `${quoted(line)} is not a command. Try help.`);
  return isItem(word) ? { verb: itemVerb, item: word } : refuse('unknown-item', `No item is called ${quoted(word)}.`);
}

export function spell(command: Command): string {
  if ('way' in command) return `${command.verb} ${DIRECTIONS[command.way]}`;
  return 'item' in command ? `${command.verb} ${command.item}` : command.verb;
}

function moveRefusal(view: View, way: number): Refusal | undefined {
  const { chart, hero } = view;
  const next = beside(chart, hero.at, way);
  if (next < 0) return refuse('edge', 'The world ends there.');
  const ground = terrainAt(chart, next);
  if (!ground.solid || foeAt(view, next)) return undefined;
  if (ground === TERRAINS.door)
    return hero.pouch.key > 0 ? undefined : refuse('locked', 'The door is locked, and you have no key.');
  if (isCheat(hero.name)) return undefined;
  return refuse('wall', ground === TERRAINS.bars ? 'Iron bars are in the way.' : 'A wall is in the way.');
}

export function bowRefusal({ hero }: View): Refusal | undefined {
  if (!hero.gear.bow) return refuse('no-bow', 'You have no bow in hand.');
  return hero.pouch.arrows > 0 ? undefined : refuse('no-arrows', 'You have no arrows.');
}

function shootRefusal(view: View, way: number): Refusal | undefined {
  const isBlocked = terrainAt(view.chart, beside(view.chart, view.hero.at, way)).solid;
  return bowRefusal(view) ?? (isBlocked ? refuse('wall', 'There is no room to shoot that way.') : undefined);
}

function takeRefusal({ chart, hero, foes }: View): Refusal | undefined {
  const item = chart.items[hero.at];
  if (!item) return refuse('nothing-here', 'There is nothing here to pick up.');
  if (item === 'crown' && foes.some(({ breed }) => BREEDS[breed].guardian))
    return refuse('guarded', 'Not while the Monster can see you. Kill it, or lose it.');
  return hasRoomFor(hero, item) ? undefined : refuse('pack-full', 'Your pack is full. Use or drop something first.');
}

function useRefusal({ hero, foes }: View, item: ItemId): Refusal | undefined {
  const { name, effects, needs, about } = ITEMS[item];
  if (!effects) return refuse('not-usable', slotOf(item) ? `The ${name} is not used up: equip it.` : about);
  if (needs === 'target' && foes.length === 0) return refuse('no-target', 'No monster is in sight to use it on.');
  if (needs === 'peace' && foes.some(({ asleep }) => !asleep))
    return refuse('not-safe', `You cannot eat the ${name} with a waking monster in sight.`);
  const isAiling = hero.conditions.poisoned ?? hero.conditions.burning;
  const isWasted = effects.every(
    ({ does }) => (does === 'heal' && hero.health === hero.fullHealth) || (does === 'cure' && !isAiling),
  );
  return isWasted ? refuse('full-health', `You are at full health. Keep the ${name} for later.`) : undefined;
}

function itemRefusal(view: View, verb: (typeof ITEM_VERBS)[number], item: ItemId): Refusal | undefined {
  const { hero } = view;
  const { name } = ITEMS[item];
  const slot = slotOf(item);
  const isWorn = wornBy(hero).includes(item);
  if (!isWorn && !(isPouched(item) ? hero.pouch[item] > 0 : isPacked(hero, item)))
    return refuse('not-carried', `You have no ${name}.`);
  if (verb === 'use') return useRefusal(view, item);
  if (verb === 'drop')
    return item === 'gold' || item === 'arrows'
      ? refuse('weightless', 'Gold and arrows take no room, so you keep them.')
      : undefined;
  if (!slot) return refuse('not-gear', `The ${name} cannot be equipped.`);
  if (verb === 'equip' && isWorn) return refuse('equipped', `The ${name} is already equipped.`);
  if (verb === 'remove' && !isWorn) return refuse('not-equipped', `The ${name} is not equipped.`);
  const stowed = hero.gear[slot];
  const makesRoom = verb === 'equip' && hero.pack.some((stack) => stack.item === item && stack.count === 1);
  return !stowed || makesRoom || fitsInPack(hero, stowed)
    ? undefined
    : refuse('pack-full', `Your pack has no room for the ${ITEMS[stowed].name}.`);
}

export function refusalOf(view: View, command: Command): Refusal | undefined {
  if ('item' in command) return itemRefusal(view, command.verb, command.item);
  if ('way' in command) return (command.verb === 'move' ? moveRefusal : shootRefusal)(view, command.way);
  return command.verb === 'take' ? takeRefusal(view) : undefined;
}

export function commandsOf(view: View): Commands {
  const items = new Set<ItemId>([...wornBy(view.hero), ...view.hero.pack.map(({ item }) => item), 'key']);
  const all: Command[] = [
    ...(['move', 'shoot'] as const).flatMap((verb) => WAYS.map((way) => ({ verb, way }))),
    { verb: 'take' },
    ...ITEM_VERBS.flatMap((verb) => [...items].map((item) => ({ verb, item }))),
    { verb: 'wait' },
  ];
  return { list: all.filter((command) => !refusalOf(view, command)).map(spell) };
}

export type Command =
  | { verb: 'move' | 'shoot'; way: number }
  | { verb: 'use' | 'equip' | 'remove' | 'drop'; item: ItemId }
  | { verb: 'take' | 'wait' };

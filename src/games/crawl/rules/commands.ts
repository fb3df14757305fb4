// Whether a command is allowed depends only on what the player knows, so a refusal gives nothing away.
import type { Commands } from '../../../engine/game.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { WAYS, beside } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { quoted } from '../../../strings/prose.ts';
import { ITEMS, isItem, slotOf, type ItemId } from '../content/items.ts';
import type { Effect } from '../content/powers.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { foeAt, isGuardian } from './queries/foes.ts';
import { fitsInPack, hasRoomFor, isCarried, packedBy, wornBy } from './queries/gear.ts';
import { isCheat } from './queries/score.ts';
import type { Hero, View } from './view.ts';

const ITEM_VERBS = ['use', 'equip', 'remove', 'drop'] as const;
export type ItemVerb = (typeof ITEM_VERBS)[number];

/** A `way` is a place in DIRECTIONS. */
export type Command =
  { verb: 'move' | 'shoot'; way: number } | { verb: ItemVerb; item: ItemId } | { verb: 'take' | 'wait' };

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
  const refusal = bowRefusal(view);
  if (refusal) return refusal;
  const isBlocked = terrainAt(view.chart, beside(view.chart, view.hero.at, way)).solid;
  return isBlocked ? refuse('wall', 'There is no room to shoot that way.') : undefined;
}

function takeRefusal({ chart, hero, foes }: View): Refusal | undefined {
  const item = chart.items[hero.at];
  if (!item) return refuse('nothing-here', 'There is nothing here to pick up.');
  if (item === 'crown' && foes.some(isGuardian))
    return refuse('guarded', 'Not while the Monster can see you. Kill it, or lose it.');
  return hasRoomFor(hero, item) ? undefined : refuse('pack-full', 'Your pack is full. Use or drop something first.');
}

function isWasted(hero: Hero, { does }: Effect): boolean {
  if (does === 'heal') return hero.health === hero.fullHealth;
  if (does === 'cure') return !hero.conditions.poisoned && !hero.conditions.burning;
  return false;
}

function useRefusal({ hero, foes }: View, item: ItemId): Refusal | undefined {
  const { name, effects, needs, about } = ITEMS[item];
  if (!effects) return refuse('not-usable', slotOf(item) ? `The ${name} is not used up: equip it.` : about);
  if (needs === 'target' && foes.length === 0) return refuse('no-target', 'No monster is in sight to use it on.');
  if (needs === 'peace' && foes.some(({ asleep }) => !asleep))
    return refuse('not-safe', `You cannot eat the ${name} with a waking monster in sight.`);
  const isUseless = effects.every((effect) => isWasted(hero, effect));
  return isUseless ? refuse('full-health', `You are at full health. Keep the ${name} for later.`) : undefined;
}

function dropRefusal(item: ItemId): Refusal | undefined {
  if (item !== 'gold' && item !== 'arrows') return undefined;
  return refuse('weightless', 'Gold and arrows take no room, so you keep them.');
}

function gearRefusal(hero: Hero, verb: 'equip' | 'remove', item: ItemId): Refusal | undefined {
  const { name } = ITEMS[item];
  const slot = slotOf(item);
  if (!slot) return refuse('not-gear', `The ${name} cannot be equipped.`);
  const worn = hero.gear[slot];
  if (verb === 'equip' && worn === item) return refuse('equipped', `The ${name} is already equipped.`);
  if (verb === 'remove' && worn !== item) return refuse('not-equipped', `The ${name} is not equipped.`);

  // Either way, what is worn now goes into the pack.
  if (!worn || fitsInPack(hero, worn)) return undefined;
  const isLastOfItsKind = hero.pack.some((stack) => stack.item === item && stack.count === 1);
  if (verb === 'equip' && isLastOfItsKind) return undefined;
  return refuse('pack-full', `Your pack has no room for the ${ITEMS[worn].name}.`);
}

function itemRefusal(view: View, verb: ItemVerb, item: ItemId): Refusal | undefined {
  if (!isCarried(view.hero, item)) return refuse('not-carried', `You have no ${ITEMS[item].name}.`);
  if (verb === 'use') return useRefusal(view, item);
  if (verb === 'drop') return dropRefusal(item);
  return gearRefusal(view.hero, verb, item);
}

export function refusalOf(view: View, command: Command): Refusal | undefined {
  switch (command.verb) {
    case 'move':
      return moveRefusal(view, command.way);
    case 'shoot':
      return shootRefusal(view, command.way);
    case 'take':
      return takeRefusal(view);
    case 'wait':
      return undefined;
    default:
      return itemRefusal(view, command.verb, command.item);
  }
}

export function commandsOf(view: View): Commands {
  const items = new Set<ItemId>([...wornBy(view.hero), ...packedBy(view.hero), 'key']);
  const all: Command[] = [
    ...(['move', 'shoot'] as const).flatMap((verb) => WAYS.map((way) => ({ verb, way }))),
    { verb: 'take' },
    ...ITEM_VERBS.flatMap((verb) => [...items].map((item) => ({ verb, item }))),
    { verb: 'wait' },
  ];
  return { list: all.filter((command) => !refusalOf(view, command)).map(spell) };
}

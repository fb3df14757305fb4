// Whether a command is allowed depends only on what the player knows, so a refusal gives nothing away.
import type { Commands } from '../../../engine/game.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { WAYS, beside } from '../../../grid/area.ts';
import { count } from '../../../strings/prose.ts';
import { BREEDS } from '../content/breeds.ts';
import type { ToolId } from '../content/goods/tools.ts';
import { ITEMS, isTool, slotOf, type ItemId } from '../content/items.ts';
import type { Effect } from '../content/powers.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { foeAt, isGuardian, stepsTo } from './queries/foes.ts';
import { fitsInPack, hasRoomFor, isCarried, packedBy, toolsOf, wornBy } from './queries/gear.ts';
import { ITEM_VERBS, parse, spell, type Command, type ItemVerb } from './queries/grammar.ts';
import { isCheat } from './queries/score.ts';
import { blinkSpot, throwSpot, toolTarget } from './queries/targets.ts';
import type { Hero, View } from './view.ts';

export { parse, spell, type Command, type ItemVerb };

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
  const guardian = item === 'crown' && foes.find(isGuardian);
  if (guardian)
    return refuse('guarded', `Not while the ${BREEDS[guardian.breed].name} can see you. Kill it, or lose it.`);
  return roomRefusal(hero, item);
}

function roomRefusal(hero: Hero, item: ItemId): Refusal | undefined {
  return hasRoomFor(hero, item) ? undefined : refuse('pack-full', 'Your pack is full. Use or drop something first.');
}

/** Whichever way it is aimed. */
export function readinessRefusal({ hero }: View, tool: ToolId): Refusal | undefined {
  const { name } = ITEMS[tool];
  const needed = hero.tools[tool];
  if (needed === undefined) return refuse('not-carried', `You have no ${name}.`);
  return needed > 0
    ? refuse('not-ready', `The ${name} needs ${needed} more charge. Blows and arrows give it.`)
    : undefined;
}

function toolRefusal(view: View, tool: ToolId, way: number, squares?: number): Refusal | undefined {
  const refusal = readinessRefusal(view, tool);
  if (refusal) return refusal;
  if (tool === 'blink')
    return blinkSpot(view, way, squares) === undefined
      ? refuse('no-room', 'There is no safe square to blink to that way.')
      : undefined;
  const foe = toolTarget(view, tool, way);
  if (!foe) return refuse('no-target', `No monster is in reach of the ${ITEMS[tool].name} that way.`);
  const { name, gait } = BREEDS[foe.breed];
  if (tool === 'shove') return undefined;
  if (gait === 'rooted') return refuse('rooted', `The ${name} cannot be moved.`);
  if (tool === 'hook')
    return stepsTo(view, foe) === 1 ? refuse('no-target', `The ${name} is already beside you.`) : undefined;
  const isOnStairs = terrainAt(view.chart, foe.at) === TERRAINS.stairs;
  return isOnStairs ? refuse('no-room', `The ${name} is on the stairs.`) : undefined;
}

function throwRefusal(view: View, item: ItemId, way: number): Refusal | undefined {
  const { name, splash } = ITEMS[item];
  if (!isCarried(view.hero, item)) return refuse('not-carried', `You have no ${name}.`);
  if (!splash) return refuse('not-throwable', `The ${name} is not for throwing.`);
  return throwSpot(view, way) === undefined ? refuse('wall', 'There is no room to throw that way.') : undefined;
}

function chooseRefusal({ offer }: View, number: number): Refusal | undefined {
  if (offer.length === 0) return refuse('no-offer', 'No boon is on offer. Each staircase brings one.');
  return number > offer.length
    ? refuse('bad-number', `There are ${count(offer.length, 'boon')} to choose from.`)
    : undefined;
}

export function isAtStall({ chart, hero }: View): boolean {
  return terrainAt(chart, hero.at) === TERRAINS.stall;
}

function buyRefusal(view: View, number: number): Refusal | undefined {
  const { hero, wares } = view;
  if (!isAtStall(view)) return refuse('no-stall', 'You must stand at a stall to buy.');
  const ware = wares[number - 1];
  if (!ware) return refuse('bad-number', `The stall has ${count(wares.length, 'ware')}.`);
  const { name } = ITEMS[ware.item];
  if (ware.sold) return refuse('sold', `The ${name} is sold.`);
  if (isTool(ware.item) && isCarried(hero, ware.item)) return refuse('owned', `You already have the ${name}.`);
  if (ware.price > hero.pouch.gold)
    return refuse('too-dear', `The ${name} costs ${ware.price}, and you have ${hero.pouch.gold} gold.`);
  return roomRefusal(hero, ware.item);
}

function isWasted(hero: Hero, { does }: Effect): boolean {
  if (does === 'heal') return hero.health === hero.fullHealth;
  if (does === 'cure') return !hero.conditions.poisoned && !hero.conditions.burning;
  return false;
}

function useRefusal({ hero, foes }: View, item: ItemId): Refusal | undefined {
  const { name, effects, needs, about, splash } = ITEMS[item];
  if (splash) return refuse('not-usable', `The ${name} is thrown, as in "throw ${item} north".`);
  if (isTool(item)) return refuse('not-usable', `The ${name} is aimed, as in "${item} north".`);
  if (!effects) return refuse('not-usable', slotOf(item) ? `The ${name} is not used up: equip it.` : about);
  if (needs === 'target' && foes.length === 0) return refuse('no-target', 'No monster is in sight to use it on.');
  if (needs === 'peace' && foes.some(({ asleep }) => !asleep))
    return refuse('not-safe', `You cannot eat the ${name} with a waking monster in sight.`);
  const isUseless = effects.every((effect) => isWasted(hero, effect));
  return isUseless ? refuse('full-health', `You are at full health. Keep the ${name} for later.`) : undefined;
}

function dropRefusal(item: ItemId): Refusal | undefined {
  if (isTool(item)) return refuse('weightless', 'Tools take no room, so you keep them.');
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
    case 'throw':
      return throwRefusal(view, command.item, command.way);
    case 'choose':
      return chooseRefusal(view, command.number);
    case 'buy':
      return buyRefusal(view, command.number);
    case 'shove':
    case 'blink':
    case 'swap':
    case 'hook':
      return toolRefusal(view, command.verb, command.way, command.squares);
    default:
      return itemRefusal(view, command.verb, command.item);
  }
}

/** Throws and blinks are listed without a distance. */
export function allowedCommands(view: View): Command[] {
  const { hero, offer, wares } = view;
  const items = new Set<ItemId>([...wornBy(hero), ...packedBy(hero), 'key']);
  const throwable = packedBy(hero).filter((item) => ITEMS[item].splash);
  const all: Command[] = [
    ...(['move', 'shoot'] as const).flatMap((verb) => WAYS.map((way) => ({ verb, way }))),
    { verb: 'take' },
    ...ITEM_VERBS.flatMap((verb) => [...items].map((item) => ({ verb, item }))),
    { verb: 'wait' },
    ...toolsOf(hero).flatMap((verb) => WAYS.map((way) => ({ verb, way }))),
    ...throwable.flatMap((item) => WAYS.map((way) => ({ verb: 'throw' as const, item, way }))),
    ...offer.map((_, at) => ({ verb: 'choose' as const, number: at + 1 })),
    ...wares.map((_, at) => ({ verb: 'buy' as const, number: at + 1 })),
  ];
  return all.filter((command) => !refusalOf(view, command));
}

export function commandsOf(view: View): Commands {
  return { list: allowedCommands(view).map(spell) };
}

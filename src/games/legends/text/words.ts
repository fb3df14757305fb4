import type { Line } from '../../../engine/scene.ts';
import type { Words } from '../../../engine/words.ts';
import type { LegendsEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { interpret } from './interpret.ts';
import { roundLines, status, surroundings, turnLines } from './look.ts';
import { mapLines } from './map.ts';
import { opening } from './narration.ts';
import { offerLines } from './offers.ts';
import { outfitTellings } from './outfitting.ts';
import { chartOf, reportOf } from './report.ts';

/** The screen puts gear on as it is bought, and text does not. */
function equipReminder(view: View, event: LegendsEvent | undefined): Line[] {
  if (event?.type !== 'bought') return [];
  const item = view.catalogue.items.find(({ name }) => name === event.item);
  const isGear = item?.type === 'weapon' || item?.type === 'armor';
  return isGear ? [[`It is in the pack. To put it on, type equip ${item.id}.`, 'dim']] : [];
}

/** As much of the new state of things as the events have made worth telling. */
function followUp(view: View, events: readonly LegendsEvent[]): Line[] {
  const { battle, outcome } = view;
  const has = (...types: LegendsEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  if (outcome !== 'playing') return [];
  if (has('battle', 'moved', 'victory', 'fled')) return surroundings(view);
  if (battle) return has('menaced') ? roundLines(view, battle) : turnLines(view, battle);
  if (has('offered')) return offerLines(view);
  return has('outfitted') ? [] : equipReminder(view, events[0]);
}

export const words: Words<View, LegendsEvent> = {
  help: [
    ['n, s, e, w', 'move; so do "north", "go north" and "move north"'],
    ['attack [TARGET]', 'strike a monster, by number or name; the weakest if none is named'],
    ['cast [SPELL] [TARGET]', 'cast a spell; the newest that mana allows if none is named'],
    ['skill NAME [TARGET]', 'use a skill; "skills" lists them and the relics'],
    ['guard', 'take half damage this round'],
    ['fight', 'fight on until the battle is won or a hero is in danger'],
    ['flee', 'leave a battle, at a price'],
    ['choose N', 'take a reward, or answer an encounter'],
    ['use [HERO] POTION', 'drink'],
    ['equip [HERO] ITEM', 'take up a weapon or put on armour; unequip stows it'],
    ['market [HERO]', 'list the wares, compared with what the hero has'],
    ['outfit [HERO]', 'buy and put on the best that this market has, and sell what it replaces'],
    ['buy [HERO] ITEM', 'buy at a market; the start of a name is enough'],
    ['sell [HERO] ITEM', 'sell for half the usual price'],
    ['give [HERO] ITEM to HERO', 'hand a thing over; so does "give 100 gold to HERO"'],
    ['sites', 'where the markets and encounters are'],
    ['party', 'stats and inventories'],
  ],
  welcome: opening,
  look: surroundings,
  // The screen's account of outfitting may be a brief one.
  after: (view, told, events) => [...(outfitTellings(events, view)[0] ?? told), ...followUp(view, events)],
  interpret,
  status,
  map: mapLines,
  report: reportOf,
  chart: chartOf,
};

import type { Words } from '../../../engine/words.ts';
import type { Memory } from '../bot/memory.ts';
import type { CrawlEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { after } from './changes.ts';
import { interpret } from './interpret.ts';
import { look, status } from './look.ts';
import { knownMap } from './map.ts';
import { opening } from './narration.ts';
import { chartOf, reportOf } from './report.ts';

export const words: Words<View, CrawlEvent, Memory> = {
  help: [
    ['n, s, e, w', 'move or attack, asking before a step into harm; "move north" does not ask'],
    ['wait', 'let a turn pass'],
    ['explore', 'walk and pick things up until there is news'],
    ['fight', 'fight a trivial monster out'],
    ['stairs [N]', 'walk to the nearest stairs and go down; a number or a theme picks which'],
    ['travel THING', 'walk to an item, a door, a fountain, an altar or the stall'],
    ['take', 'pick up what lies here'],
    ['use ITEM', 'eat, drink or read it; ITEM is a name, or a number in the pack'],
    ['equip ITEM', 'wield or wear it; "remove ITEM" puts it back in the pack'],
    ['drop ITEM', 'put it down'],
    ['shoot DIR', 'shoot an arrow'],
    ['throw ITEM DIR [N]', 'throw it at the first monster that way, or N squares'],
    ['shove, hook, swap DIR', 'use that tool on a monster'],
    ['blink DIR [N]', 'use the blink stone, to go as far as it can or N squares'],
    ['choose N', 'take a boon, by number or name; "boons" lists yours and those on offer'],
    ['buy N', 'buy from the stall that you stand at, by number or name'],
    ['inventory', 'list what you carry, and what it does'],
    ['look THING', 'explain a monster, item, boon, theme, condition or ground, or the bell'],
  ],
  welcome: opening,
  look,
  after,
  interpret,
  status,
  map: (view) => knownMap(view),
  report: reportOf,
  chart: chartOf,
};

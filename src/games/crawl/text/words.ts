import type { Words } from '../../../engine/words.ts';
import type { Memory } from '../bot/memory.ts';
import type { CrawlEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { interpret } from './interpret.ts';
import { look, status, surroundings } from './look.ts';
import { knownMap } from './map.ts';
import { opening } from './narration.ts';
import { chartOf, reportOf } from './report.ts';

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

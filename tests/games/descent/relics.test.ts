import { RELIC_IDS, type RelicId } from '../../../src/games/descent/content/relics.ts';
import { descent } from '../../../src/games/descent/index.ts';
import { priceOf } from '../../../src/games/descent/rules/queries/kit.ts';
import { noteOn } from '../../../src/games/descent/rules/queries/notes.ts';

import { stir } from '../../../src/games/descent/rules/relics.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import { cellOf, drawn, ladder, type Kit } from './floors.ts';

const report = (state: State) => descent.words.report(descent.view(state)) as any;
/** What has been shown, by place: a kind, or nothing. */
const shown = (state: State) =>
  report(state)
    .places.filter(({ seen, ruledOut }: any) => seen || ruledOut.length === state.known.floor.kinds.length)
    .map(({ name, seen }: any) => (seen ? `${name} ${seen}` : name))
    .join();
const stock = (what: 'hearts' | 'arrows' | 'gems') => (state: State) => state.known[what];
const clues = ({ known: { floor } }: State) => floor.readings[floor.at]!.join();
const cleared = ({ known }: State) => known.floor.isCleared;

interface Trial {
  floor: string;
  kit?: Kit;
  /** Commands, or `bought` and `arrived` for those moments, or `hurt` to lose a heart beforehand. */
  play: string[];
  measure: (state: State) => unknown;
  without: unknown;
  withIt: unknown;
}

// prettier-ignore
const TRIALS: Record<RelicId, Trial> = {
  lantern: { floor: '@oMoS', play: ['use lantern c2', 'use lantern e2'], measure: shown, without: '', withIt: 'C2 monster' },
  horn: { floor: '@PoSM', play: ['use horn', 'use horn'], measure: shown, without: '', withIt: 'D2 shellback' },
  plumb: { floor: '@MoPP', play: ['arrived'], measure: shown, without: '', withIt: 'D2 pit' },
  chalk: { floor: '@ooM', play: ['arrived'], measure: shown, without: '', withIt: 'C1,C3' },
  flare: { floor: '@SoM', play: ['shoot east 1'], measure: shown, without: '', withIt: 'B2 shellback' },
  whistle: { floor: '@PoM', play: ['shoot east 3'], measure: shown, without: 'D2 monster', withIt: 'B2 pit,C2,D2 monster' },
  moth: { floor: '@oSM', play: ['shoot east 2'], measure: shown, without: '', withIt: 'C1,B2,D2 monster,C3' },
  nose: { floor: 'M@MM', play: [], measure: clues, without: '2', withIt: '5' },
  mask: { floor: 'P@oF', play: [], measure: clues, without: ',1', withIt: '1,1' },
  quill: { floor: '@oMo', play: [], measure: (state) => noteOn(descent.view(state), cellOf(state, 'B2')).footing, without: 'doubt', withIt: 'safe' },
  lens: { floor: '@ooM', kit: { relics: ['lantern'] }, play: ['use lantern d2'], measure: shown, without: 'D2 monster', withIt: 'C2,D2 monster' },
  oil: { floor: '@oMoS', kit: { relics: ['lantern'] }, play: ['use lantern c2', 'use lantern e2', 'use lantern d2'], measure: shown, without: 'C2 monster', withIt: 'C2 monster,E2 shellback' },
  crook: { floor: 'o-S-o-o\n| | | |\n@-o-o-o', play: ['shoot east 2 left'], measure: cleared, without: false, withIt: true },
  heart: { floor: '@oM', play: ['bought'], measure: stock('hearts'), without: 3, withIt: 4 },
  salve: { floor: '@oS', play: ['hurt', 'shoot east 2'], measure: stock('hearts'), without: 2, withIt: 3 },
  rope: { floor: '@PoM', play: ['move east', 'move east'], measure: stock('hearts'), without: 1, withIt: 2 },
  quiver: { floor: '@oS', play: ['bought'], measure: stock('arrows'), without: 3, withIt: 5 },
  knife: { floor: '@oS', play: ['leaving'], measure: stock('arrows'), without: 3, withIt: 4 },
  string: { floor: '@oSS', play: ['shoot east 2', 'shoot east 3'], measure: stock('arrows'), without: 2, withIt: 3 },
  broadhead: { floor: '@oM', play: ['shoot east 2'], measure: cleared, without: false, withIt: true },
  bodkin: { floor: '@So', play: ['shoot east 1'], measure: cleared, without: false, withIt: true },
  tally: { floor: '@ooSM', play: ['shoot east 3'], measure: stock('gems'), without: 0, withIt: 4 },
  charm: { floor: 'o-D-M-o\n| | | |\n@-o-o-o', play: ['shoot north 1'], measure: stock('gems'), without: 0, withIt: 5 },
  feather: { floor: '*-o-M-o\n| | | |\n@-o-o-o', play: ['move north'], measure: stock('gems'), without: 2, withIt: 4 },
  scales: { floor: '@oS', play: [], measure: (state) => priceOf(state.known, 'heart'), without: 150, withIt: 105 },
  beads: { floor: '@oS', kit: { vows: ['hush'] }, play: ['shoot east 2'], measure: stock('gems'), without: 44, withIt: 66 },
  purse: { floor: '@oS', play: ['shoot east 2', 'leaving'], measure: stock('gems'), without: 22, withIt: 26 },
};

function tried({ floor, kit, play, measure }: Trial, relics: RelicId[]): unknown {
  const state = (floor.includes('\n') ? drawn : ladder)(floor, { ...kit, relics: [...(kit?.relics ?? []), ...relics] });
  for (const command of play) {
    if (command === 'bought' || command === 'arrived' || command === 'leaving')
      stir({ state, events: [] }, relics, command);
    else if (command === 'hurt') state.known.hearts--;
    else descent.rules.apply(state, command);
  }
  return measure(state);
}

test.each(RELIC_IDS)('%s does what it says', (relic) => {
  const trial = TRIALS[relic];
  expect([tried(trial, []), tried(trial, [relic])]).toEqual([trial.without, trial.withIt]);
});

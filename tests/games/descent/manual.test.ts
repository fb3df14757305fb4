import { DEPTHS, RANKS } from '../../../src/games/descent/content/floors.ts';
import { KINDS } from '../../../src/games/descent/content/kinds.ts';
import { HEAP_GEMS, POINTS, purseOn, troveOn } from '../../../src/games/descent/content/pay.ts';
import { RELICS } from '../../../src/games/descent/content/relics.ts';
import { VOWS } from '../../../src/games/descent/content/vows.ts';
import { knotsOn } from '../../../src/games/descent/generate/route.ts';
import { descent } from '../../../src/games/descent/index.ts';
import { codeIn, matchesIn, numbersIn, page, sorted, sourceOf, tableIn } from '../../support/manual.ts';
import { ladder } from './floors.ts';
import { must } from './runs.ts';

const table = (...heads: string[]) => tableIn('descent.md', ...heads).map(Object.values);

test('the kinds, relics, vows and ranks', () => {
  expect(table('Kind').map(([id, letter, clue]) => [id, letter, clue.split(':')[0]])).toEqual(
    Object.entries(KINDS).map(([id, { letter, sense }]) => [`\`${id}\``, letter, sense.name]),
  );
  expect(table('Relic')).toEqual(
    Object.entries(RELICS).map(([id, { price, text }]) => [`\`${id}\``, `${price}`, text]),
  );
  expect(table('Vow')).toEqual(Object.entries(VOWS).map(([id, { pay, text }]) => [`\`${id}\``, `${pay}%`, text]));
  expect(table('Rank').map((row) => numbersIn(row.join(' ')))).toEqual(
    RANKS.map(({ hearts }, at) => [at + 1, hearts, ...DEPTHS.map((_, floor) => knotsOn(at + 1, floor + 1, 1))]),
  );
});

test('the pay and the points', () => {
  const formula = (pay: (depth: number) => number) => `${pay(0)} + ${pay(1) - pay(0)}N`;
  const prose = page('descent.md').replace(/\s+/g, ' ');
  for (const phrase of [
    `pays ${formula((depth) => purseOn(depth, 1))}`,
    `trove of ${formula(troveOn)}`,
    `heaps of ${HEAP_GEMS}`,
  ])
    expect(prose).toContain(phrase);
  expect(table('Score').flatMap(([, points]) => numbersIn(points))).toEqual(Object.values(POINTS));
});

test('the keys', () => {
  const keys = table('Key').flatMap(([key]) => codeIn(key));
  expect(keys).toEqual(descent.controls.actions.flatMap((action) => action.keys));
});

test('the view, the events and the refusal codes', () => {
  const state = ladder('@oS');
  must(state, 'shoot east 2');
  const { kinds, places, ways, offers, ...run } = descent.words.report(descent.view(state)) as any;
  expect(table('In the [view](bots.md)').map(([, fields]) => codeIn(fields).sort())).toEqual(
    [run, kinds[0], places[0], ways[0], offers[0]].map((part) => Object.keys(part).sort()),
  );
  const [events, codes] = table('Events')[0]!.map((cell) => sorted(codeIn(cell)));
  const types = matchesIn(sourceOf('games/descent/rules/events.ts'), /type: ([^;}]+)/g).join();
  expect(events).toEqual(sorted(matchesIn(types, /'(\w+)'/g)));
  expect(codes).toEqual(sorted(matchesIn(sourceOf('games/descent/rules/commands.ts'), /refuse\(\s*'([\w-]+)'/g)));
});

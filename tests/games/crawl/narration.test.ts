import { BREEDS } from '../../../src/games/crawl/content/breeds.ts';
import { RANKS } from '../../../src/games/crawl/content/ranks.ts';
import { THEMES, THEME_IDS } from '../../../src/games/crawl/content/themes.ts';
import type { CrawlEvent } from '../../../src/games/crawl/rules/events.ts';
import type { View } from '../../../src/games/crawl/rules/view.ts';
import { ending } from '../../../src/games/crawl/text/ending.ts';
import { narrate } from '../../../src/games/crawl/text/narration.ts';
import { Room, STOUT, type Staging } from './room.ts';

/** With `N` for each number, which the content may change. */
const lines = (events: CrawlEvent[], view: View) =>
  narrate(events, view).map(([text]) => text.replace(/(?<!×)\d+/g, 'N'));

const TOOLED = { hero: { ...STOUT, tools: { shove: 0, swap: 0, hook: 0 } } };
const GRISK: Staging = { monsters: { elite: { name: 'Grisk', gift: 'thirsty' } } };

test.each<[string, Staging, string[], string[]]>([
  [
    '@Z.',
    { gear: ['hammer'] },
    ['e'],
    ['You hit the zombie for N (N left).', 'The zombie strikes back for N and is driven back.'],
  ],
  ['@Z', { gear: ['hammer'] }, ['e'], ['You slam the zombie for N (N left).']],
  ['@Z', GRISK, ['e'], ['You hit Grisk for N (N left).', 'Grisk strikes back for N and feeds on the wound.']],
  [
    '@.Z',
    { pack: ['snares'] },
    ['use snares'],
    ['You read the snare scroll.', 'The zombie is held and cannot strike back.'],
  ],
  ['@.Z', { pack: ['sleep'] }, ['use sleep'], ['You read the sleep scroll.', 'The zombie falls asleep.']],
  [
    '@.Z',
    { pack: ['sleep'], monsters: { asleep: true, alert: 0 } },
    ['use sleep'],
    ['You read the sleep scroll. Nothing falls asleep.'],
  ],
  ['.@O', {}, ['wait', 'w'], ['The ogre misses with its club, reels and cannot strike back.']],
  ['..@w', {}, ['w'], ['The wolf strikes as you step away, for N.']],
  ['.@T', {}, ['wait', 'wait'], ['The troll’s backhand hits you for N.', 'You are knocked back.']],
  [
    '@Z.',
    TOOLED,
    ['shove east'],
    ['You shove the zombie east.', 'The zombie is slammed for N, reels and cannot strike back.'],
  ],
  ['@..Z', TOOLED, ['hook east'], ['You hook the zombie, and haul.', 'The zombie reels and cannot strike back.']],
  [
    '@O',
    TOOLED,
    ['wait', 'swap east'],
    ['You trade places with the ogre.', 'The ogre takes N from its own attack, reels and cannot strike back.'],
  ],
  [
    '@..ZZ',
    { pack: ['caltrops'], monsters: { conditions: { held: 5 } } },
    ['throw caltrops east'],
    ['You throw the caltrop bag east.', 'The zombie takes N from the caltrop bag. (×2)'],
  ],
])('in %s with %j, the last of %j is told briefly', (picture, staging, commands, expected) => {
  const room = new Room(picture, { hero: STOUT, ...staging });
  room.play(...commands.slice(0, -1));
  expect(lines(room.play(commands.at(-1)!), room.view)).toEqual(expected);
});

test('the gifts of a new depth take one line, and so do its tools', () => {
  const room = new Room('@>', { hero: { boons: ['skirmisher', 'knots'], tools: { shove: 2, hook: 2 } } });
  expect(lines(room.play('e'), room.view).filter((text) => /given|ready/.test(text))).toEqual([
    'Your shove gauntlet and hook chain are ready.',
    'You are given a javelin (×2) and a net.',
  ]);
});

describe.each(THEME_IDS.filter((id) => THEMES[id].guardian))('the guardian of the %s', (theme) => {
  const breed = THEMES[theme].guardian!;
  const { name, big, phases } = BREEDS[breed];
  const view = { ...new Room('@').view, theme };
  const told = (event: CrawlEvent) => narrate([event], view)[0]![0];

  test('is smelt by name, and has its own cry for each phase and warning for each attack', () => {
    expect(told({ type: 'smelt', smell: 'faint' })).toContain(name);
    phases!.forEach(({ cry }, at) =>
      expect(told({ type: 'acted', breed, deed: 'rises', phase: at + 1 })).toContain(cry),
    );
    for (const { name: weapon, warning } of [...big!, ...phases!.flatMap(({ becomes }) => becomes.big ?? [])])
      expect(told({ type: 'acted', breed, deed: 'announces', weapon })).toContain(warning);
  });
});

describe('the ending', () => {
  const storyOf = (changes: Partial<View>) =>
    ending({ ...new Room('@', { hero: { kit: 'tinker', boons: ['matador'] } }).view, ...changes }).story.map(
      ([text]) => text,
    );

  test('differs by guardian, and by whether it was killed or robbed', () => {
    const openings = (['lair', 'throne', 'caldera'] as const).flatMap((theme) =>
      [0, 1].map((slain) => storyOf({ outcome: 'won', theme, kills: { [THEMES[theme].guardian!]: slain } })[0]),
    );
    expect(new Set(openings).size).toBe(6);
  });

  test('tells the kit and the boons, and the rank that a win opens', () => {
    expect(storyOf({ outcome: 'won', rank: 2 }).join(' ')).toMatch(
      /Tester the Tinker, at rank 2, won.*Matador.*opens rank 3/,
    );
    expect(storyOf({ outcome: 'won', rank: RANKS.length }).join(' ')).not.toContain('opens rank');
    expect(storyOf({ outcome: 'lost', killer: 'rat' }).join(' ')).not.toContain('opens rank');
  });
});

import { USUAL_KINDS } from '../../../src/games/garden/content/plants.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { Plot, plot } from './plot.ts';

const atLevel = (level: number) => new Plot([], { level });

test.each([1, 2, 5, 8])('with no choice made, level %i has the usual seeds under their usual numbers', (level) => {
  const { known } = atLevel(level).state;
  const meant = USUAL_KINDS.map((_, slot) => garden.words.interpret(`plant ${slot + 1} 0 0`, known));
  expect(meant).toEqual(USUAL_KINDS.map((kind) => `plant ${kind} 0 0`));
  expect(known.lawn.seeds).toEqual(USUAL_KINDS.slice(0, level + 1));
});

test('usual seeds keep their slots, others fill the gaps, and slots left over take usual ones', () => {
  expect(atLevel(3).do('bring lamp bomb moon-maker shooter').lawn.seeds).toEqual([
    'shooter',
    'lamp',
    'moon-maker',
    'bomb',
  ]);
  expect(atLevel(3).do('bring lamp').lawn.seeds).toEqual(['shooter', 'sun-maker', 'wall', 'lamp']);
});

test.each([
  [3, 'bring', 'incomplete'],
  [3, 'bring rose', 'unknown-plant'],
  [3, 'bring lobber', 'locked'],
  [3, 'bring lamp lamp', 'bad-seeds'],
  [3, 'bring lamp bomb wall shooter sun-maker', 'bad-seeds'],
  [3, 'plant lamp 0 0', 'not-brought'],
  [1, 'bring shooter', 'no-choice'],
])('at level %i "%s" is refused as %s', (level, command, code) => {
  expect(atLevel(level).try(command)).toMatchObject({ ok: false, code });
});

test('the offer outlasts ticks and collecting, and ends with the first planting or wave', () => {
  const offerOf = ({ state }: Plot) => (garden.words.report(state.known) as { offer: unknown }).offer;
  const waiting = atLevel(2).wait(20).do('collect').wait(4.9);
  expect(offerOf(waiting)).toEqual({ slots: 3, spare: ['moon-maker'], breeds: ['shambler', 'potter'] });
  for (const late of [waiting.wait(0.1), plot().do('plant sun-maker 0 0')]) {
    expect([offerOf(late), late.try('bring moon-maker')]).toMatchObject([null, { code: 'no-choice' }]);
  }
});

test('a choice is kept for another try, and not for another level', () => {
  const after = (result: 'held' | 'overrun') => {
    const garden = atLevel(2).do('bring moon-maker');
    garden.lawn.result = result;
    return garden.until('level-started').lawn;
  };
  expect(after('overrun')).toMatchObject({ seeds: ['shooter', 'sun-maker', 'moon-maker'], mayBring: true });
  expect(after('held').seeds).toEqual(USUAL_KINDS.slice(0, 4));
});

test.each([
  ['night', 'moon-maker'],
  ['fog', 'lamp'],
] as const)('for %s the bot brings the %s', (twist, kind) => {
  const seedsFor = (lawn: Plot) => {
    const { command } = garden.bot().advise(lawn.state.known, { lastActionTick: null });
    return lawn.do(command).lawn.seeds;
  };
  expect(seedsFor(new Plot([], { level: 4 }, [twist]))).toContain(kind);
  expect(seedsFor(atLevel(4))).not.toContain(kind);
});

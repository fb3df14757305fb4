import { apply } from '../../../src/games/play/rules/apply.ts';
import { packedGem } from '../../../src/games/play/rules/queries/loot.ts';
import { here } from '../../../src/games/play/rules/queries/places.ts';
import { scoreOf } from '../../../src/games/play/rules/queries/score.ts';
import { after, caves } from './caves.ts';

const smell = (picture: string) => here(caves(picture).known).smell;
const shot = (picture: string, aim: string) => after(caves(picture), `shoot ${aim}`).known.lastShot;

describe('smell', () => {
  test('is strong at one step, faint at two and gone at three, a tunnel counting as a step', () => {
    expect(['S-E', 'S-o-E', 'S-o-o-E'].map(smell)).toEqual(['strong', 'faint', 'none']);
  });

  test('is strong for two monsters at two steps', () => expect(smell('M-o-S-o-E')).toBe('strong'));

  test('follows passages and not the crow', () => {
    expect(
      smell(`
        S E
        | |
        o-o`),
    ).toBe('none');
  });

  test('counts a monster once, however many ways lead to it', () => {
    expect(
      smell(`
        S-o
        | |
        o-M-E`),
    ).toBe('faint');
  });

  test('crosses a wrapped edge', () => expect(smell('S-o-o-o E-')).toBe('strong'));

  test('comes from a wounded monster but not from a dead one', () => {
    const game = after(caves('S-o-E'), 'shoot east 1');
    expect(here(game.known).smell).toBe('faint');
    expect(here(after(game, 'shoot east 1').known).smell).toBe('none');
  });
});

describe('an arrow', () => {
  test('bends with tunnels, which do not count', () => {
    const picture = `
      S-o E
        | |
        o-o`;
    expect([shot(picture, 'east 1'), shot(picture, 'east 2')]).toEqual(['wound', 'miss']);
  });

  test('goes straight through caves and hits only at exactly its distance', () => {
    const picture = `
      S-o-M-E
        | |
        o o`;
    expect([1, 2, 3, 4].map((distance) => shot(picture, `east ${distance}`))).toEqual([
      'miss',
      'wound',
      'wound',
      'miss',
    ]);
    expect(after(caves(picture), 'shoot east 3').wounds).toEqual({ 3: 1 });
  });

  test('is lost where a cave has no opposite exit', () => {
    const picture = `
        o
        |
      S-o
        |
        E`;
    expect(shot(picture, 'east 2')).toBe('miss');
  });

  test('that comes round to the player does no harm', () => {
    const game = after(
      caves(`
        o-S-o-
          |
          E`),
      'shoot east 1',
    );
    expect(game.known).toMatchObject({ lastShot: 'miss', health: 'healthy', quiver: 2 });
  });

  test('that flies into the dark does not tell where it hit or killed', () => {
    const [near, far] = ['S-o-o-E o', 'S-o-o-o-E'].map((picture) => caves(picture));
    for (const result of ['wound', 'kill']) {
      expect(after(near!, 'shoot east 1').known).toEqual(after(far!, 'shoot east 1').known);
      expect(near!.known.lastShot).toBe(result);
    }
  });

  test('wounds, then kills, then misses the corpse, and is heard only until the next action', () => {
    const game = caves('S-o-E');
    expect([1, 2, 3].map(() => after(game, 'shoot east 1').known.lastShot)).toEqual(['wound', 'kill', 'miss']);
    expect(after(game, 'east').known.lastShot).toBeNull();
  });
});

describe('meeting a monster', () => {
  test('a healthy one is death, even in the end cave', () => {
    expect(after(caves('S-E'), 'east').known).toMatchObject({ outcome: 'lost', health: 'dead' });
  });

  test('a wounded one kills half the time, at every entry', () => {
    const picture = `
      S-M-E
        |
        o`;
    const games = Array.from({ length: 400 }, (_, seed) =>
      after(caves(picture, `unseen-${seed}`), 'shoot east 1, east'),
    );
    const once = games.filter(({ known }) => known.outcome === 'playing');
    expect(once[0]!.known).toMatchObject({ at: 1, health: 'wounded' });
    const twice = once.filter((game) => after(game, 'west, east').known.outcome === 'playing');
    expect(once.length).toBeGreaterThan(170);
    expect(once.length).toBeLessThan(230);
    expect(twice.length).toBeGreaterThan(75);
    expect(twice.length).toBeLessThan(125);
  });

  test('being alive in the end cave wins, and a wound costs score', () => {
    const mauled = ['1', '2', '3', '4', '5', '6']
      .map((seed) => after(caves('S-E', seed), 'shoot east 1, east'))
      .find(({ known }) => known.outcome === 'won')!;
    const clean = after(caves('S-E'), 'shoot east 1, shoot east 1, east');
    const wasteful = after(caves('S-E'), 'shoot east 2, shoot east 1, shoot east 1, east');
    expect([clean, wasteful, mauled].map(({ known }) => scoreOf(known))).toEqual([850, 750, 700]);
  });

  test("a win takes the end cave's gems, and a death there does not", () => {
    const rich = () => {
      const game = caves('S-E');
      game.dungeon.gems[1] = 2 * packedGem('ruby') + packedGem('emerald');
      return game;
    };
    const won = after(rich(), 'shoot east 1, shoot east 1');
    expect(apply(won, 'move east')).toMatchObject({
      events: [{ type: 'moved' }, { type: 'took', items: { ruby: 2, emerald: 1 } }, { type: 'won' }],
    });
    expect([scoreOf(won.known), scoreOf(after(rich(), 'east').known)]).toEqual([920, 0]);
  });

  test('daylight shows only from next door, once the end monster is dead', () => {
    const game = after(caves('S-o-o-E'), 'east, east, shoot east 1');
    expect(game.known.daylight).toBeNull();
    expect(after(game, 'west, shoot east 1').known.daylight).toBeNull();
    expect(after(game, 'east').known.daylight).toBe(3);
  });
});

test('take takes one piece, and take all the rest', () => {
  const game = after(caves('*-S-3-o-E'), 'west, take ruby');
  expect([game.known.haul.ruby, here(game.known).treasure.diamond]).toEqual([1, 1]);
  expect(after(game, 'take all, east, east, take arrow').known.quiver).toBe(4);
  expect([after(game, 'take all').known.quiver, scoreOf(game.known)]).toEqual([6, 70]);
});

test.each([
  ['move north', 'wall'],
  ['shoot west 1', 'wall'],
  ['shoot east 0', 'bad-distance'],
  ['shoot east 6', 'bad-distance'],
  ['shoot east 1.5', 'bad-distance'],
  ['move up', 'bad-direction'],
  ['take ruby', 'nothing-here'],
  ['take all', 'nothing-here'],
  ['take bow', 'bad-item'],
  ['mark dragon 0 1', 'bad-mark'],
  ['mark safe 1 0', 'bad-place'],
  ['mark safe 0 3', 'bad-place'],
  ['mark safe -1 1', 'bad-place'],
  ['mark safe 0 0.5', 'bad-place'],
  ['mark safe 0 0', 'visited'],
  ['dance', 'unknown-command'],
])('%s is refused as %s and costs nothing', (command, code) => {
  const game = caves('S-o-E');
  expect(apply(game, command)).toMatchObject({ ok: false, code });
  expect(game).toEqual(caves('S-o-E'));
});

test('an empty quiver is refused', () => {
  expect(apply(after(caves('S-o-E'), 'shoot east 2, shoot east 2, shoot east 2'), 'shoot east 1')).toMatchObject({
    code: 'no-arrows',
  });
});

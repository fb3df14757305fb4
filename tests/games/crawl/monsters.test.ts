import { BREEDS, BREED_IDS } from '../../../src/games/crawl/content/breeds.ts';
import { DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { scoreOf } from '../../../src/games/crawl/rules/queries/score.ts';
import { ARROWS, Room, STOUT } from './room.ts';

/** The columns of the picture that its first monster visits. */
function haunts(room: Room, turns: number): number[] {
  return Array.from({ length: turns }, () => {
    room.wait(1);
    return (room.monsters[0]!.at % room.state.level.width) - 1;
  });
}

test.each(DEPTHS.map((_, at) => at + 1))('the natives of depth %i each have a letter of their own', (depth) => {
  const natives = BREED_IDS.map((id) => BREEDS[id]).filter(
    ({ depths }) => depths && depths[0] <= depth && depth <= depths[1],
  );
  const letters = natives.map(({ letter }) => letter);
  expect(letters.filter((letter, at) => letters.indexOf(letter) !== at)).toEqual([]);
});

test('a toadstool never moves', () => {
  expect(new Set(haunts(new Room('@...f.'), 20))).toEqual(new Set([4]));
});

test('a skeleton wanders, but through no wall and no door, even an open one', () => {
  expect(new Set(haunts(new Room("@.'.s.#."), 80))).toEqual(new Set([3, 4, 5]));
});

test('an imp wanders, and teleports every fourth turn', () => {
  const path = haunts(new Room('@#....i.....', { monsters: { alert: 0 } }), 17);
  const jumps = path.flatMap((column, turn) => (turn > 0 && Math.abs(column - path[turn - 1]!) > 1 ? [turn + 1] : []));
  expect(jumps).toEqual([4, 8, 12, 16]);
});

test('a ghost drifts through walls, and can be struck in one', () => {
  const room = new Room('@##G');
  room.wait(3);
  room.play('e');
  expect([room.picture, room.healths]).toEqual(['@G#.', [BREEDS.ghost.health - 5]]);
});

test('skeletons and ghosts are heard when near, even unseen', () => {
  const heard = (picture: string) => crawl.scenery.dress(new Room(picture).view).ambient;
  expect([heard('@#sG'), heard('@#..........sG')]).toEqual([['crawl-skeleton', 'crawl-ghost'], []]);
});

test('a monster spends a turn on noticing the hero', () => {
  const room = new Room('@..b', { monsters: { alert: 0 } });
  expect(room.wait(1)).toContainEqual({ type: 'acted', breed: 'bat', deed: 'notices' });
  expect(room.picture).toBe('@..b');
});

test('an archer steps into line, then shoots every other turn', () => {
  const room = new Room(['@....', '....a']);
  room.wait(5);
  expect([room.picture, room.hero.health]).toEqual(['@...a/.....', 30 - 2 * BREEDS.archer.shoots!.damage]);
});

test('a pack goes round to surround the hero, and bites harder together', () => {
  const room = new Room(['.....', '.###.', '.@jj.', '.###.'], { hero: STOUT });
  room.wait(10);
  expect(room.picture).toBe('...../.###./j@j../.###.');
  const bite = { type: 'hurt', cause: 'jackal', damage: BREEDS.jackal.strength + 1, attack: 'blow' };
  expect(room.wait(1).slice(1)).toEqual([bite, bite]);
});

test('a monkey steals, flees, and drops its loot when killed', () => {
  const room = new Room('@m....', { pack: ['healing'], gear: ['bow'], hero: ARROWS });
  room.wait(3);
  expect([room.hero.pack, room.picture]).toEqual([[], '@.m...']);
  room.play('shoot east', 'shoot east');
  expect(room.picture).toBe('@..!..');
});

test('a slime splits its health, unless it is burning', () => {
  const [plain, burning] = [new Room('@l.'), new Room('@l.', { gear: ['firebrand'] })];
  plain.play('e');
  burning.play('e');
  expect([plain.picture, plain.healths, burning.picture]).toEqual(['@ll', [15, 14], '@l.']);
});

test('a necromancer summons only three hounds, and they score nothing', () => {
  const room = new Room('@....N', { hero: { ...STOUT, might: 50 }, monsters: { conditions: { held: 99 } } });
  for (let turn = 0; turn < 60; turn++) room.play(room.picture.startsWith('@h') ? 'e' : 'wait');
  expect([room.view.kills, scoreOf(room.view)]).toEqual([{ bones: 3 }, 0]);
});

test('a sleeper lets a quiet hero by, but wakes to chain mail or to rummaging', () => {
  const isAsleep = (gear: 'leather' | 'chain', last: string) => {
    const room = new Room(['@.1', '..O'], { gear: [gear], items: ['gold'], monsters: { asleep: true, alert: 0 } });
    room.play('e', 'e', last);
    return room.monsters[0]!.asleep;
  };
  expect([isAsleep('leather', 'wait'), isAsleep('chain', 'wait'), isAsleep('leather', 'take')]).toEqual([
    true,
    false,
    false,
  ]);
});

describe('a big attack', () => {
  const { strength, big } = BREEDS.ogre;

  test('is announced a turn ahead, and misses a hero who steps away', () => {
    const room = new Room('.@O');
    expect(room.play('e')).toContainEqual({ type: 'acted', breed: 'ogre', deed: 'announces', weapon: 'club' });
    expect(room.view.threats).toContainEqual({ at: room.hero.at, by: 'ogre', damage: big![0]!.damage });
    room.play('w');
    expect([room.hero.health, room.view.threats]).toEqual([30 - strength, []]);
  });

  test('can be dodged toward another monster with a spear in hand', () => {
    const room = new Room('f.@O', { gear: ['spear'] });
    room.play('e', 'w');
    expect(room.picture).toBe('f@.O');
  });

  test('hits a hero who stays, and any monster on the marks', () => {
    const room = new Room('@Or');
    room.play('e', 'e');
    expect([room.hero.health, room.picture]).toEqual([30 - strength - big![0]!.damage, '@O.']);
  });

  test.each(BREED_IDS.filter((id) => BREEDS[id].big))(
    'of a %s never comes unannounced, even to a hasted hero',
    (breed) => {
      for (const conditions of [{}, { hasted: 9 }]) {
        const room = new Room('@...M', { breeds: { M: breed }, hero: { ...STOUT, conditions } });
        let landed = 0;
        for (let turn = 0; turn < 30; turn++) {
          const marked = room.view.threats.map(({ at }) => at);
          if (!room.wait(1).some((event) => event.type === 'hurt' && event.attack === 'big')) continue;
          expect(marked).toContain(room.hero.at);
          landed++;
        }
        expect(landed).toBeGreaterThan(0);
      }
    },
  );
});

test('a troll heals, but not while it burns', () => {
  const healthAfter = (conditions: object) => {
    const room = new Room('@#T', { monsters: { health: 10, conditions } });
    room.wait(2);
    return room.healths[0];
  };
  expect([healthAfter({}), healthAfter({ burning: 3 })]).toEqual([16, 6]);
});

test('the Monster is smelt, faintly and then strongly, before it is seen', () => {
  const room = new Room(`@${'.'.repeat(33)}M`, { monsters: { alert: 0 } });
  const smells = [room.view.smell];
  while (room.view.foes.length === 0)
    smells.push(...room.play('e').flatMap((event) => (event.type === 'smelt' ? [event.smell] : [])));
  expect(smells).toEqual(['none', 'faint', 'strong']);
});

test('what happens out of sight is not told', () => {
  const room = new Room('@#r', { monsters: { conditions: { burning: 9 } } });
  expect(room.wait(5).filter(({ type }) => type !== 'waited')).toEqual([]);
  expect([room.monsters, room.view.kills]).toEqual([[], {}]);
});

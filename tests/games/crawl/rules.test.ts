import { Fault } from '../../../src/engine/faults.ts';
import { BREEDS, BREED_IDS } from '../../../src/games/crawl/content/breeds.ts';
import { HERO } from '../../../src/games/crawl/content/hero.ts';
import { ITEMS, ITEM_IDS } from '../../../src/games/crawl/content/items.ts';
import { CODE } from '../../../src/games/crawl/content/terrain.ts';
import { generateLevel } from '../../../src/games/crawl/generate/level.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { forecast } from '../../../src/games/crawl/rules/queries/forecast.ts';
import { scoreOf } from '../../../src/games/crawl/rules/queries/score.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import { restored } from '../../support/host.ts';
import { ARROWS, Room, STOUT } from './room.ts';

const ASLEEP = { asleep: true, alert: 0 };

describe('fighting', () => {
  test('a bare hand takes 5, and a rat strikes back once, for 2', () => {
    const room = new Room('@r');
    room.play('e');
    expect([room.picture, room.healths, room.hero.health]).toEqual(['@r', [BREEDS.rat.health - 5], 28]);
    expect(Math.min(...BREED_IDS.map((id) => BREEDS[id].strength))).toBe(2);
  });

  test('a monster with no health left disappears without striking back', () => {
    const room = new Room('@r', { monsters: { health: 5 } });
    room.play('e');
    expect([room.picture, room.hero.health, room.view.kills]).toEqual(['@.', 30, { rat: 1 }]);
  });

  test('whoever takes the last step is hit first', () => {
    const [patient, rash] = [new Room('@.g'), new Room('@.g')];
    patient.play('wait');
    rash.play('e');
    expect([patient.hero.health, rash.hero.health]).toEqual([30, 30 - BREEDS.goblin.strength]);
  });

  test('armour never stops the last point', () => {
    const room = new Room('@r', { gear: ['plate'] });
    room.play('wait');
    expect(room.hero.health).toBe(29);
  });

  test.each(['dagger', 'sword', 'axe', 'spear', 'pick', 'sickle'] as const)(
    'the forecast holds with a %s',
    (weapon) => {
      const room = new Room('@Z', { gear: [weapon, 'leather'], hero: STOUT, monsters: ASLEEP });
      const { blowsToKill, takes } = forecast(room.view, room.view.foes[0]!);
      room.play(...Array<string>(blowsToKill - 1).fill('e'));
      expect([room.picture, room.hero.health]).toEqual(['@Z', STOUT.health - takes * (blowsToKill - 1)]);
      room.play('e');
      expect(room.picture).toBe('@.');
    },
  );

  test('waiting heals nothing', () => {
    const room = new Room('@.', { hero: { health: 10 } });
    room.wait(200);
    expect([room.hero.health, scoreOf(room.view)]).toEqual([10, 0]);
  });

  test('death ends the run with its cause, kills and gear', () => {
    const room = new Room('r@g', { gear: ['sword'], hero: { health: 1 }, monsters: { health: 5 } });
    room.play('w');
    const { headline, report } = crawl.scenery.ending(room.view);
    expect([room.view.outcome, headline]).toEqual(['lost', 'Killed by a goblin.']);
    expect(report).toEqual(expect.arrayContaining(['Gear: sword.', '   1 x rat']));
  });

  test('the phoenix charm spares one death', () => {
    const room = new Room('@g', { gear: ['phoenix'], hero: { health: 1 } });
    room.play('wait');
    expect([room.view.outcome, room.hero.health, room.hero.gear.charm]).toEqual(['playing', 15, null]);
  });
});

describe('weapons', () => {
  const blow = (weapon: keyof typeof ITEMS) => HERO.blow + ITEMS[weapon].perks!.blow!;

  test('an axe hits all around', () => {
    const room = new Room(['r.r.', '.@rr', 'r...'], { gear: ['axe'], monsters: { ...ASLEEP } });
    room.play('e');
    expect(room.picture).toBe('..../.@.r/....');
  });

  test('a spear hits from two squares, where nothing strikes back', () => {
    const room = new Room('@.g', { gear: ['spear'] });
    room.play('e');
    expect([room.picture, room.healths, room.hero.health]).toEqual(['@g.', [BREEDS.goblin.health - blow('spear')], 30]);
  });

  test('a hammer drives a monster into lava', () => {
    const room = new Room('@g=', { gear: ['hammer'] });
    room.play('e');
    expect(room.picture).toBe('@.=');
  });

  test('a rapier lunges for double', () => {
    const room = new Room('@.Z', { gear: ['rapier'] });
    room.play('e');
    expect([room.picture, room.healths]).toEqual(['.@Z', [BREEDS.zombie.health - 2 * blow('rapier')]]);
  });

  test('a dagger kills a sleeper in silence, but a fight wakes the room', () => {
    const quiet = new Room('@gg', { gear: ['dagger'], monsters: ASLEEP });
    const loud = new Room('@gg', { monsters: ASLEEP });
    for (const room of [quiet, loud]) room.play('e');
    expect([quiet, loud].map((room) => room.monsters.map(({ asleep }) => asleep))).toEqual([[true], [false, false]]);
  });

  test('a bow spends an arrow on the first monster in line, and a longbow hits them all', () => {
    const shoot = (bow: 'bow' | 'longbow') => {
      const room = new Room('@..ff', { gear: [bow], hero: ARROWS });
      room.play('shoot east');
      return [room.hero.pouch.arrows, ...room.healths.map((health) => BREEDS.toadstool.health - health)];
    };
    expect([shoot('bow'), shoot('longbow')]).toEqual([
      [2, 7, 0],
      [2, 6, 6],
    ]);
    expect([new Room('@.').refusal('shoot east'), new Room('@.', { gear: ['bow'] }).refusal('shoot east')]).toEqual([
      'no-bow',
      'no-arrows',
    ]);
  });
});

describe('items', () => {
  test('an item lies until it is picked up, and is hidden by whoever stands on it', () => {
    const room = new Room('@1.', { items: ['healing'] });
    room.play('e');
    expect([room.picture, room.hero.pack]).toEqual(['.@.', []]);
    room.play('e', 'w', 'take', 'e');
    expect([room.picture, room.hero.pack]).toEqual(['..@', [{ item: 'healing', count: 1, slot: 1 }]]);
    expect(room.refusal('take')).toBe('nothing-here');
  });

  test('what is dropped spills to the nearest free square, never into lava or through a wall', () => {
    const room = new Room(['.#@=.', '##.##'], { pack: ['bread', 'healing', 'sleep'] });
    room.play('drop bread', 'drop healing', 'drop sleep', 's');
    expect(room.picture).toBe('.#%=?/##@##');
  });

  test('gear goes into an empty hand at once, and otherwise swaps with the pack', () => {
    const room = new Room('@12', { items: ['sword', 'axe'] });
    room.play('e', 'take', 'e', 'take');
    expect(room.hero.gear.weapon).toBe('sword');
    room.play('equip axe');
    expect([room.hero.gear.weapon, room.hero.pack]).toEqual(['axe', [{ item: 'sword', count: 1, slot: 1 }]]);
  });

  test('a full pack takes only more of what it holds', () => {
    const pack = ITEM_IDS.filter((id) => ITEMS[id].effects).slice(0, HERO.pack);
    const room = new Room('@12', { pack, gear: ['sword'], items: ['snares', 'bread'] });
    room.play('e');
    expect([room.refusal('take'), room.refusal('remove sword')]).toEqual(['pack-full', 'pack-full']);
    room.play('e', 'take');
    expect(room.hero.pack[0]).toEqual({ item: 'bread', count: 2, slot: 1 });
  });

  test('a thing keeps its number in the pack, and a new one takes the first that is free', () => {
    const room = new Room('@1', { pack: ['bread', 'net', 'apple'], items: ['sleep'], hero: { health: 1 } });
    const numbers = () => room.hero.pack.map(({ item, slot }) => `${slot} ${item}`);
    room.play('use bread');
    expect(numbers()).toEqual(['2 net', '3 apple']);
    room.play('e', 'take');
    expect(numbers()).toEqual(['1 sleep', '2 net', '3 apple']);
  });

  test('food heals, and is not wasted at full health', () => {
    const room = new Room('@', { pack: ['bread', 'bread'], hero: { health: 25 } });
    room.play('use bread');
    expect([room.hero.health, room.refusal('use bread')]).toEqual([30, 'full-health']);
  });

  test.each(ITEM_IDS.filter((id) => ITEMS[id].effects))('%s is spent, and changes what would have happened', (item) => {
    const [using, waiting] = [`use ${item}`, 'wait'].map((command) => {
      const monsters = ITEMS[item].needs === 'peace' ? ASLEEP : {};
      const room = new Room('@..Z' + '.'.repeat(20), {
        pack: [item],
        hero: { health: 20, tools: { hook: 3 } },
        monsters,
      });
      room.play(command, 'wait', 'wait', 'wait', 'wait', 'wait');
      const { pack, health, might, tools } = room.hero;
      return { pack, after: [health, might, tools, room.picture, room.healths, room.view.chart.terrain] };
    });
    expect(using!.pack).toEqual([]);
    expect(using!.after).not.toEqual(waiting!.after);
  });
});

describe('doors, stairs and the crown', () => {
  test('a door takes a key, and stays open', () => {
    const room = new Room('1@+.', { items: ['key'] });
    expect(room.refusal('e')).toBe('locked');
    room.play('w', 'take', 'e', 'e', 'e');
    expect([room.picture, room.hero.pouch.key]).toEqual(["..'@", 0]);
  });

  test('the stairs lead to the level that the seed gives, whatever was played, and heal', () => {
    const room = new Room('@>..s', { hero: { health: 5 } });
    room.play('wait', 'e');
    expect([room.view.depth, room.hero.health, room.hero.fullHealth]).toEqual([2, 19, 33]);
    expect(room.state.level).toEqual(generateLevel({ seed: 'room', depth: 2, theme: 'roots', rank: 1 }));
  });

  test('the crown wins, but not in sight of the Monster', () => {
    const [watched, alone] = ['@1.....M', '@1#....M'].map((picture) => new Room(picture, { items: ['crown'] }));
    watched!.play('e');
    alone!.play('e', 'take');
    expect([watched!.refusal('take'), alone!.view.outcome]).toEqual(['guarded', 'won']);
  });

  test('only the maintainer walks through walls, and nobody off the map', () => {
    expect(new Room('@').refusal('n')).toBe('wall');
    const room = new Room('@', { name: 'maintainer' });
    room.play('n');
    expect([room.hero.at, room.refusal('n')]).toEqual([1, 'edge']);
    const marks = (name: string) => crawl.marks!({ seed: '1', name, options: { kit: 'wanderer', rank: 1 } });
    expect([marks('maintainer'), marks('Wren')]).toEqual([['cheat'], []]);
  });
});

describe('the ground', () => {
  test('tall grass hides what is in and behind it until it is trodden', () => {
    const room = new Room('@".f');
    expect(room.view.foes).toEqual([]);
    room.play('e', 'w');
    expect([room.picture, room.view.foes.length]).toEqual(['@,.f', 1]);
    expect(new Room('@..n', { under: 'grass' }).view.foes).toEqual([]);
  });

  test('fire runs through grass, oil, brambles and webs, stops at water, and leaves ash', () => {
    const room = new Room('@.*":&x~"');
    room.wait(15);
    expect(room.picture).toBe('@.`````~"');
  });

  test('a flaming arrow burns a monster out of the grass', () => {
    const room = new Room('@..""f', { gear: ['emberbow'], hero: ARROWS, under: 'grass' });
    room.play('shoot east');
    room.wait(15);
    expect(room.healths[0]).toBeLessThan(BREEDS.toadstool.health - 5);
  });

  test('a new fire leaves one step to get clear', () => {
    const [quick, slow] = [new Room('.@p'), new Room('.@p')];
    quick.play('e', 'w');
    slow.play('e', 'wait');
    expect([quick.picture, quick.hero.health, slow.hero.health]).toEqual(['@**', 30, 28]);
  });

  test('water puts out flames, halves blows and doubles lightning', () => {
    const room = new Room('@~Z', {
      hero: { ...STOUT, conditions: { burning: 3 } },
      under: 'water',
      pack: ['lightning'],
    });
    room.play('e');
    expect([room.hero.conditions, room.hero.health]).toEqual([
      {},
      STOUT.health - Math.ceil(BREEDS.zombie.strength / 2),
    ]);
    room.play('e', 'use lightning');
    expect(room.healths).toEqual([BREEDS.zombie.health - 3 - 24]);
  });

  test('lava burns all but the fireproof, and monsters keep out of it', () => {
    const [bare, clad, watched] = [new Room('@='), new Room('@=', { gear: ['scales'] }), new Room('@.=g')];
    bare.play('e');
    clad.play('e');
    watched.wait(3);
    expect([bare.hero.health, clad.hero.health, watched.picture]).toEqual([16, 30, '@.=g']);
  });

  test('a web holds the hero or a monster for three turns', () => {
    const room = new Room('@x.');
    expect(room.play('e', 'e', 'e', 'e', 'e').filter(({ type }) => type === 'struggled')).toHaveLength(3);
    const chase = new Room('@..xg');
    chase.wait(4);
    expect([room.picture, chase.picture]).toEqual(['..@', '@..g.']);
  });

  test('monsters blunder into traps, unless they fly', () => {
    const [walker, flier] = [new Room('@..^g'), new Room('@..^b')];
    walker.wait(1);
    flier.wait(1);
    expect([walker.healths, flier.healths]).toEqual([[BREEDS.goblin.health - 6], [BREEDS.bat.health]]);
  });

  test('a rune never sends the hero behind a locked door', () => {
    const room = new Room('..@0+' + '.'.repeat(30));
    room.play('e');
    expect(room.picture.indexOf('@')).toBeLessThan(3);
  });

  test('a fountain waits for the wounded, and serves once', () => {
    const room = new Room('@{');
    room.play('e', 'w');
    room.hero.health = 3;
    room.play('e', 'w', 'e', 'w');
    expect([room.picture, room.hero.health]).toEqual(['@_', 15]);
  });
});

test.each<[string, (state: State) => unknown]>([
  ['a hero off the map', ({ known }) => (known.hero.at = 999)],
  ['a monster on the hero', ({ level, known }) => (level.monsters[0]!.at = known.hero.at)],
  ['a chart of another size', ({ known }) => known.chart.lit.pop()],
  ['a loaf worn as armour', ({ known }) => (known.hero.gear.armour = 'bread')],
  ['a living hero with no health', ({ known }) => (known.hero.health = 0)],
  ['a rat with a big attack', ({ level }) => level.monsters[0]!.aim.push(1)],
  ['a staircase that leads nowhere', ({ level }) => (level.terrain[level.entry + 1] = CODE.stairs)],
  [
    'two things in one slot',
    ({ known }) => known.hero.pack.push(...(['net', 'vial'] as const).map((item) => ({ item, count: 1, slot: 1 }))),
  ],
  ['a tool in the pack', ({ known }) => known.hero.pack.push({ item: 'hook', count: 1, slot: 1 })],
])('a saved run with %s is refused', (_, damage) => {
  const { state } = new Room('@.r');
  expect(restored(crawl, state)).toEqual(state);
  damage(state);
  expect(() => restored(crawl, state)).toThrow(Fault);
});

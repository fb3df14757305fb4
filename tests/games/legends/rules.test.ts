import { seedDice } from '../../../src/engine/dice.ts';
import { Fault } from '../../../src/engine/faults.ts';
import { makeLand } from '../../../src/games/legends/generate/land.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { muster, summon } from '../../../src/games/legends/rules/monsters.ts';
import { forecast, heroDodge, threat } from '../../../src/games/legends/rules/queries/combat.ts';
import { weaponsOf } from '../../../src/games/legends/rules/queries/gear.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { mapRows } from '../../../src/games/legends/text/map.ts';
import { neighbours } from '../../../src/grid/area.ts';
import { distances, gridWays } from '../../../src/grid/search.ts';
import { restored } from '../../support/host.ts';
import { ambush, folderOf, gameOf, play, refusal } from './fixtures.ts';

const lone = (heroes = 'hedda') => {
  const state = gameOf({ heroes });
  return { state, view: state.known, hero: state.known.party[0]! };
};
const names = (state: State, places: number[]) => places.map((place) => state.known.catalogue.items[place]!.name);

describe('the land', () => {
  test.each([4, 5, 8, 13, 32])('of side %i has its shares of tiles, all reached without the champion', (size) => {
    const { catalogue } = gameOf().known;
    for (let seed = 0; seed < (size > 8 ? 2 : 40); seed++) {
      const { land, start } = makeLand(seedDice(`${seed}`, 'lands'), size, seed % 3, catalogue);
      const many = (tile: string) => land.tiles.filter((one) => one === tile).length;
      const isOpen = (cell: number) => !['blocked', 'champion'].includes(land.tiles[cell]!);
      const steps = distances(size * size, [start], gridWays(size, size, isOpen));
      const gates = neighbours({ width: size, height: size }, land.tiles.indexOf('champion'));
      expect([many('blocked'), many('market'), many('champion')]).toEqual(
        [size * size * 0.2, size * size * 0.3, 1].map(Math.round),
      );
      expect([...steps.keys()].filter((cell) => isOpen(cell) && steps[cell]! < 0)).toEqual([]);
      expect(land.tiles[start]).toBe('market');
      expect(gates.map((cell) => land.tiles[cell])).toContain('market');
    }
  });

  test('the party moves a tile at a time, and not into rock or off the edge', () => {
    const state = gameOf();
    play(state, 'move south');
    expect(mapRows(state.known)).toEqual(['M.LO', 'X..O', 'O...', 'O.MC']);
    expect([refusal(state, 'move south'), refusal(state, 'move west')]).toEqual(['blocked', 'blocked']);
  });

  test('wilds sometimes start a battle, but never on the step after one', () => {
    const ambushes = (respite: boolean) =>
      Array.from({ length: 60 }, (_, seed) => {
        const state = { ...structuredClone(first), dice: seedDice(`${seed}`, 'test') };
        state.known.respite = respite;
        return play(state, 'move east').filter(({ type }) => type === 'battle');
      }).flat().length;
    const first = gameOf();
    expect(ambushes(false)).toBeGreaterThan(5);
    expect(ambushes(false)).toBeLessThan(30);
    expect(ambushes(true)).toBe(0);
  });

  test('a market restores the party', () => {
    const { state, hero } = lone();
    Object.assign(hero, { health: 1, mana: 0 });
    play(state, 'move south');
    expect([hero.health, hero.mana]).toEqual([100, 200]);
  });

  test('each champion leads to the next land, and the third wins', () => {
    const { state, view } = lone();
    const ends = [0, 1, 2].map(() => {
      ambush(state, { health: 1 }, 'champion');
      return play(state, 'attack').find(({ type }) => type === 'arrived' || type === 'won');
    });
    expect(ends).toEqual([{ type: 'arrived', realm: 1 }, { type: 'arrived', realm: 2 }, { type: 'won' }]);
    expect(view.outcome).toBe('won');
  });
});

describe('the market', () => {
  test('takes the price, enforces level and gold, and pays half back', () => {
    const { state, hero } = lone();
    play(state, 'buy hedda boar-spear', 'buy militia sword');
    expect([hero.gold, names(state, hero.pack)]).toEqual([250, ['Boar Spear', 'Militia Sword']]);
    expect([refusal(state, 'buy bearded-axe'), refusal(state, 'buy boiled')]).toEqual(['low-level', 'no-gold']);
    play(state, 'equip spear', 'sell spear');
    expect([hero.gold, hero.weapons, refusal(state, 'sell spear')]).toEqual([525, [], 'not-carried']);
  });

  test('is the only place to trade', () => {
    const { state, view } = lone();
    view.at = 1;
    expect(refusal(state, 'buy nettle-tea')).toBe('no-market');
  });

  test.each(['buy 2 ember-dart', 'buy ysolde ember dart', 'buy Ember_Dart for ysolde', 'buy ember dart 2'])(
    'understands "%s"',
    (command) => {
      expect(play(gameOf(), command)).toEqual([
        { type: 'bought', hero: 'Ysolde Emberwick', item: 'Ember Dart', gold: 300 },
      ]);
    },
  );

  test('never guesses between items', () => {
    expect(['buy b', 'buy 7', 'buy', 'buy hedda'].map((command) => refusal(gameOf(), command))).toEqual([
      'ambiguous',
      'unknown-name',
      'incomplete',
      'incomplete',
    ]);
  });
});

describe('gear', () => {
  test('two hands hold two small weapons or one large', () => {
    const { state, view, hero } = lone();
    hero.gold = 5000;
    const after = (item: string) => {
      play(state, `buy ${item}`, `equip ${item}`);
      return weaponsOf(view, hero).map(({ id }) => id);
    };
    after('skinning-knife');
    expect(after('militia-sword')).toEqual(['skinning-knife', 'militia-sword']);
    expect(after('militia-sword')).toEqual(['militia-sword', 'militia-sword']);
    expect(after('boar-spear')).toEqual(['boar-spear']);
    expect(names(state, hero.pack).sort()).toEqual(['Militia Sword', 'Militia Sword', 'Skinning Knife']);
  });

  test('a potion is used up, and never wasted', () => {
    const { state, hero } = lone();
    play(state, 'buy nettle-tea');
    expect(refusal(state, 'use nettle-tea')).toBe('no-effect');
    hero.health = 10;
    play(state, 'use nettle-tea');
    expect([hero.health, hero.pack]).toEqual([80, []]);
  });

  test('a hero takes one lasting potion for each level', () => {
    const { state, hero } = lone();
    Object.assign(hero, { level: 2, gold: 5000, strength: 900 });
    play(state, 'buy ox-blood', 'buy ox-blood', 'buy ox-blood', 'use ox-blood', 'use ox-blood');
    expect([hero.strength, refusal(state, 'use ox-blood')]).toEqual([1040, 'no-effect']);
  });
});

describe('a battle', () => {
  test('has a monster for each hero, within a level of the best', () => {
    const { dice, known } = gameOf();
    known.party[1]!.level = 6;
    const bands = Array.from({ length: 20 }, () => muster(dice, known, 'wilds'));
    expect(new Set(bands.map(({ length }) => length))).toEqual(new Set([3]));
    expect(new Set(bands.flat().map(({ level }) => level))).toEqual(new Set([5, 6]));
  });

  test('goes hero by hero, then the monsters do what they showed, then a tenth comes back', () => {
    const state = gameOf();
    const foes = ambush(state);
    const { party } = state.known;
    const { damage } = forecast(state.known, party[0]!, foes[1]!);
    expect(refusal(state, 'attack ysolde 1')).toBe('out-of-turn');
    play(state, 'attack 2', 'guard');
    expect([foes[1]!.health, party[0]!.health]).toEqual([100 - damage, 100]);
    party[1]!.mana = 0;
    play(state, 'guard');
    expect([party[0]!.health, party[1]!.mana, state.known.battle!.round]).toEqual([100 - 3 * 20 + 10, 90, 2]);
  });

  test.each([
    ['attack 3', 2],
    ['attack 1 3', 2],
    ['attack hedda newt b', 1],
    ['attack the newt-c with hedda', 2],
    ['cast ember dart at 2', 1],
  ])('"%s" finds its target', (command, target) => {
    const state = gameOf();
    play(state, 'buy hedda ember-dart');
    const foes = ambush(state);
    expect(refusal(state, 'attack newt')).toBe('ambiguous');
    play(state, command);
    expect(foes.findIndex(({ health }) => health < 100)).toBe(target);
  });

  test('a guard halves the damage for one round', () => {
    const { state, hero } = lone();
    ambush(state, { damage: 60 });
    play(state, 'guard');
    expect([hero.health, hero.guarding]).toEqual([100 - 30 + 10, false]);
  });

  test.each([
    ['ember-dart', { defense: 1, damage: 0, dodge: 0 }],
    ['rime-needle', { defense: 0, damage: 1, dodge: 0 }],
    ['amber-spark', { defense: 0, damage: 0, dodge: 1 }],
  ])('%s lowers its own stat', (spell, lowered) => {
    const { state } = lone('ysolde');
    play(state, `buy ${spell}`);
    const [foe] = ambush(state);
    play(state, `cast ${spell} 1`);
    expect(foe!.lowered).toEqual(lowered);
  });

  test('a spell costs mana, and ice softens the very next blow', () => {
    const { state, hero } = lone('ysolde');
    play(state, 'buy rime-needle');
    ambush(state, { damage: 50 });
    play(state, 'cast');
    expect([hero.mana, hero.health]).toEqual([900 - 140 + 90, 100 - 40 + 10]);
    hero.mana = 139;
    expect(refusal(state, 'cast')).toBe('no-mana');
  });

  test('a win pays the survivors, and revives the fainted at half, unpaid', () => {
    const state = gameOf();
    const [hedda, ysolde, aldith] = state.known.party;
    ambush(state, { health: 0 })[2]!.health = 1;
    ysolde!.health = 0;
    aldith!.experience = 0;
    play(state, 'attack');
    expect(ysolde).toMatchObject({ health: 50, gold: 1200, experience: 4, level: 1 });
    expect(aldith).toMatchObject({ gold: 1300, experience: 6, level: 1 });
    // Strength and agility are a warrior's favourites.
    expect(hedda).toMatchObject({ level: 2, experience: 0, health: 200, fullMana: 220, strength: 990, dexterity: 473 });
  });

  test('a lair pays double and a potion, once', () => {
    const { state, view, hero } = lone();
    view.at = 2;
    ambush(state, { health: 1 }, 'lair');
    play(state, 'attack');
    expect([hero.gold, hero.pack.length, view.land.tiles[2]]).toEqual([1400, 1, 'wilds']);
  });

  test('the whole party fainting is defeat', () => {
    const { state, view, hero } = lone();
    ambush(state);
    hero.health = 20;
    expect(play(state, 'attack').slice(-2)).toEqual([{ type: 'fainted', hero: 'Hedda Oakmaul' }, { type: 'lost' }]);
    expect(restored(legends, state).known.outcome).toBe('lost');
    expect(view.outcome).toBe('lost');
  });

  test('fleeing costs gold and health, and no champion allows it', () => {
    const { state, view, hero } = lone();
    Object.assign(view, { at: 2, cameFrom: 1 });
    ambush(state, {}, 'lair');
    play(state, 'flee');
    expect([hero.gold, hero.health, view.at, view.battle]).toEqual([900, 80, 1, null]);
    ambush(state, {}, 'champion');
    expect(refusal(state, 'flee')).toBe('no-escape');
  });
});

describe('the formulas', () => {
  const wild = { name: 'Wall', kind: 'spirit', level: 1, damage: 450, defense: 9000, dodge: 100 } as const;

  test('cap dodging, let every hit hurt, and keep a wild number from killing at once', () => {
    const { view, hero } = lone();
    const foe = summon(wild, 1, 1);
    expect(heroDodge({ ...hero, agility: 1e6 })).toBe(0.35);
    expect(forecast(view, hero, foe)).toEqual({ damage: 10, odds: expect.closeTo(0.65) });
    expect(forecast(view, { ...hero, strength: 0 }, foe).damage).toBe(1);
    expect(threat(view, { ...foe, damage: 1e6 }, hero).damage).toBe(85);
    expect(threat(view, { ...foe, damage: 1e6, move: 'crush' }, { ...hero, guarding: true }).damage).toBeLessThan(100);
  });

  test('scale a missing level from the nearest', () => {
    const data = folderOf({
      'Dragons.txt': 'Near 4 400 600 0\nFar 1 100 100 0',
      'Spirits.txt': '',
      'Exoskeletons.txt': '',
    });
    const { dice, known } = gameOf({ data, heroes: '1' });
    known.party[0]!.level = 16;
    expect(muster(dice, known, 'wilds')[0]!.name).toBe('Near');
    const [own, scaled] = [4, 16].map((level) => summon(known.catalogue.monsters[0]!, level, 1));
    expect([scaled!.health, scaled!.defense, Math.round(scaled!.damage / own!.damage)]).toEqual([1600, 1800, 4]);
  });
});

test.each<[string, (state: State) => unknown]>([
  ['a potion held as a weapon', ({ known }) => known.party[0]!.weapons.push(16)],
  ['an item that does not exist', ({ known }) => known.party[0]!.pack.push(999)],
  ['a party inside rock', ({ known }) => (known.at = 3)],
  ['a land with no champion', ({ known }) => (known.land.tiles[15] = 'wilds')],
  ['a market that the land does not list', ({ known }) => known.land.markets.pop()],
  ['a market that sells for less than it buys', ({ known }) => (known.land.markets[0]!.price = 40)],
  ['an encounter inside rock', ({ known }) => known.land.encounters.push({ cell: 3, id: 'shrine' })],
  ['a reward for nobody', ({ known }) => [known.party.pop(), known.prizes.push({ id: 'taunt', hero: 2 })]],
  ['a battle with nobody to fight', (state) => ambush(state, { health: 0 })],
  ['a control code in a name', ({ known }) => (known.catalogue.items[0]!.name = '\x1b[2J')],
])('a save with %s is refused', (_, damage) => {
  const state = gameOf();
  expect(restored(legends, state)).toEqual(state);
  damage(state);
  expect(() => restored(legends, state)).toThrow(Fault);
});

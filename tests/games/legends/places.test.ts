import { seedDice } from '../../../src/engine/dice.ts';
import { sumOf } from '../../../src/engine/numbers.ts';
import { ENCOUNTERS, ENCOUNTER_IDS, type EncounterId } from '../../../src/games/legends/content/encounters.ts';
import { MARKET_IDS } from '../../../src/games/legends/content/markets.ts';
import { BARRIER_IDS } from '../../../src/games/legends/content/terrain.ts';
import { makeLand } from '../../../src/games/legends/generate/land.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { resale, weaponsOf } from '../../../src/games/legends/rules/queries/gear.ts';
import { priceAt, stockOf } from '../../../src/games/legends/rules/queries/markets.ts';
import { partyGold } from '../../../src/games/legends/rules/queries/offers.ts';
import { billOf, isUpgrade, outfitPlan, type Errand } from '../../../src/games/legends/rules/queries/outfit.ts';
import { findPotions } from '../../../src/games/legends/rules/rewards.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { menuOf } from '../../../src/games/legends/text/offers.ts';
import { errandsText } from '../../../src/games/legends/text/wares.ts';
import { neighbours } from '../../../src/grid/area.ts';
import { ambush, folderOf, gameOf, play, refusal } from './fixtures.ts';

const opening = gameOf();
const fresh = () => structuredClone(opening);
const { catalogue } = opening.known;
const packs = ({ known }: State) =>
  known.party.map(({ pack }) => pack.map((place) => known.catalogue.items[place]!.id));

describe('the lands of many seeds', () => {
  const made = Array.from({ length: 30 }, (_, seed) => makeLand(seedDice(`${seed}`, 'lands'), 8, seed % 3, catalogue));
  const markets = made.flatMap(({ land }) => land.markets);

  test('gather markets into towns, and barriers into woods and ridges', () => {
    const area = { width: 8, height: 8 };
    const inTowns = made.flatMap(({ land }) =>
      land.markets.filter(
        ({ town, cell }) =>
          town && land.markets.some((other) => other.town === town && neighbours(area, cell).includes(other.cell)),
      ),
    );
    const joined = made.flatMap(({ land: { tiles, terrain } }) =>
      tiles.filter(
        (tile, cell) => tile === 'blocked' && neighbours(area, cell).some((next) => terrain[next] === terrain[cell]),
      ),
    );
    expect(inTowns.length / markets.length).toBeGreaterThan(0.85);
    expect(joined.length / (13 * made.length)).toBeGreaterThan(0.9);
    for (const { land } of made)
      expect(land.terrain.map((id) => BARRIER_IDS.includes(id as never))).toEqual(
        land.tiles.map((tile) => tile === 'blocked'),
      );
  });

  test('have markets of every kind, which differ in stock and price', () => {
    const smiths = markets.filter(({ kind }) => kind === 'smith');
    expect(new Set(markets.map(({ kind }) => kind))).toEqual(new Set(MARKET_IDS));
    expect(
      new Set(
        smiths.map((smith) =>
          stockOf(catalogue, smith)
            .map(({ id }) => id)
            .join(),
        ),
      ).size,
    ).toBeGreaterThan(30);
    expect(new Set(smiths.map(({ price }) => price)).size).toBe(6);
  });

  test('have no bare market, and none that sells for what another pays', () => {
    const margins = markets.map((market) =>
      stockOf(catalogue, market).map((item) => priceAt(market, item) - resale(item)),
    );
    expect(margins.filter((some) => some.length === 0 || Math.min(...some) <= 0)).toEqual([]);
  });

  test('start the first at a market with everything, at the list price', () => {
    for (const { land, start } of made.filter(({ land }) => land.realm === 0)) {
      const market = land.markets.find(({ cell }) => cell === start)!;
      expect(stockOf(catalogue, market).map((item) => priceAt(market, item))).toEqual(
        catalogue.items.map(({ cost }) => cost),
      );
    }
  });

  test('hold three encounters each, of every kind', () => {
    expect(new Set(made.map(({ land }) => land.encounters.length))).toEqual(new Set([3]));
    expect(new Set(made.flatMap(({ land }) => land.encounters.map(({ id }) => id)))).toEqual(new Set(ENCOUNTER_IDS));
  });
});

test('a market sells only its stock, at its price, as JSON says', () => {
  const state = fresh();
  Object.assign(state.known.land.markets[0]!, { kind: 'smith', price: 80 });
  const { market } = legends.words.report(state.known) as any;
  expect(market.find(({ id }: any) => id === 'boar-spear').cost).toBe(440);
  expect(new Set(market.map(({ type }: any) => type))).toEqual(new Set(['weapon']));
  expect(play(state, 'buy hedda boar-spear')).toMatchObject([{ gold: 440 }]);
  expect(refusal(state, 'buy nettle-tea')).toBe('not-sold');
});

describe('better', () => {
  test('is only gear that a hero can use and afford now', () => {
    const { known } = fresh();
    const hedda = known.party[0]!;
    hedda.gold = 400;
    const better = known.catalogue.items.filter((item) => item.type !== 'spell' && isUpgrade(known, hedda, item));
    expect(better.map(({ id }) => id)).toEqual(['skinning-knife', 'militia-sword', 'quilted-jack', 'boiled-leather']);
    hedda.gold = 9000;
    expect(known.catalogue.items.filter((item) => item.level > 1 && isUpgrade(known, hedda, item))).toEqual([]);
  });

  test('is told once, and again only for something new', () => {
    const state = fresh();
    const isTold = (command: string) => play(state, command).some(({ type }) => type === 'noticed');
    expect(['move south', 'move north', 'move south'].map(isTold)).toEqual([true, false, false]);
    play(state, 'outfit');
    Object.assign(state.known.party[0]!, { level: 3, gold: 1000 });
    expect(['move north', 'move south'].map(isTold)).toEqual([true, false]);
  });
});

describe('outfit', () => {
  test('does what its preview says, and then has nothing to do', () => {
    const state = fresh();
    const { known } = state;
    const [plan, gold] = [outfitPlan(known), partyGold(known)];
    const byHand = fresh();
    play(byHand, ...plan.map(({ verb, hero, item }) => `${verb} ${hero.id} ${item.id}`));
    play(state, 'outfit');
    expect([known.party, partyGold(known)]).toEqual([byHand.known.party, gold - billOf(plan)]);
    expect(
      known.party.map(({ armor, weapons, spells }) => [armor.length, Math.sign(weapons.length + spells.length)]),
    ).toEqual(Array(3).fill([1, 1]));
    expect(refusal(state, 'outfit')).toBe('nothing-better');
  });

  test('for one hero sells what it replaces, and leaves the others alone', () => {
    const state = fresh();
    play(state, 'buy hedda skinning-knife', 'equip hedda skinning-knife');
    state.known.party[0]!.gold = 550;
    const events = play(state, 'outfit hedda');
    expect(events).toContainEqual({ type: 'sold', hero: 'Hedda Oakmaul', item: 'Skinning Knife', gold: 75 });
    expect(weaponsOf(state.known, state.known.party[0]!).map(({ id }) => id)).toEqual(['boar-spear']);
    expect(state.known.party.slice(1)).toEqual(opening.known.party.slice(1));
  });

  test('drinks the tonic in the pack before it buys another', () => {
    const state = fresh();
    Object.assign(state.known.party[0]!, { level: 2, tonics: 1, gold: 9000 });
    play(state, 'buy hedda ox-blood');
    const tonics = play(state, 'outfit hedda').filter((event) => 'item' in event && event.item === 'Ox Blood');
    expect(tonics.map(({ type }) => type)).toEqual(['drank']);
  });

  test.each([
    [['use Tonic'], 'drinks Tonic'],
    [['use Tonic', 'buy Tonic', 'use Tonic'], 'drinks Tonic; buys and drinks Tonic'],
    [['buy Tonic', 'buy Tonic', 'use Tonic'], 'buys Tonic; buys and drinks Tonic'],
    [['equip Sword', 'buy Sword', 'equip Sword'], 'puts on Sword; buys and puts on Sword'],
  ])('tells of buying only what was bought: %j', (deeds, told) => {
    const errands = deeds.map((deed) => ({ verb: deed.split(' ')[0] as Errand['verb'], item: deed.split(' ')[1]! }));
    expect(errandsText('Hedda', errands)).toBe(`Hedda ${told}.`);
  });

  test('comes to an end when everything is free', () => {
    const spells = Array.from({ length: 6 }, (_, at) => `Zap${at} 0 1 ${100 * at} ${20 * at * at}`).join('\n');
    const state = gameOf({
      data: folderOf({
        'FireSpells.txt': spells,
        'IceSpells.txt': spells.replaceAll('Zap', 'Nip'),
        'Potions.txt': 'Brew 0 1 90 all',
      }),
    });
    play(state, 'outfit');
    expect(Math.max(...state.known.party.map(({ pack }) => pack.length))).toBeLessThanOrEqual(2);
  });
});

describe('give', () => {
  const stocked = () => {
    const state = fresh();
    play(state, 'buy hedda nettle-tea');
    return state;
  };

  test.each([
    'give nettle-tea to ysolde',
    'give hedda nettle tea ysolde',
    'give ysolde the tea',
    'give tea to ysolde from hedda',
    'give 1 tea 2',
  ])('understands "%s"', (line) => {
    const state = stocked();
    play(state, line);
    expect(packs(state)).toEqual([[], ['nettle-tea'], []]);
  });

  test('hands over gold, from the richest unless told', () => {
    const state = stocked();
    play(state, 'give 200 gold to ysolde', 'give hedda 50 gold to aldith');
    expect(state.known.party.map(({ gold }) => gold)).toEqual([1050, 1400, 1050]);
  });

  test.each([
    ['give', 'incomplete'],
    ['give tea', 'incomplete'],
    ['give gold to ysolde', 'incomplete'],
    ['give tea to hedda', 'same-hero'],
    ['give spear to ysolde', 'not-carried'],
    ['give 0 gold to ysolde', 'bad-number'],
    ['give 99999999999999999999999 gold to ysolde', 'no-gold'],
    ['give tea to nobody', 'unknown-name'],
  ])('refuses "%s" as %s', (line, code) => expect(refusal(stocked(), line)).toBe(code));

  test('respects level, room and battles', () => {
    const state = stocked();
    const [hedda, ysolde] = state.known.party;
    hedda!.level = 3;
    play(state, 'buy hedda bearded-axe');
    ysolde!.pack = Array(8).fill(0);
    expect([refusal(state, 'give axe to aldith'), refusal(state, 'give tea to ysolde')]).toEqual([
      'low-level',
      'pack-full',
    ]);
    ambush(state);
    expect(refusal(state, 'give tea to aldith')).toBe('in-battle');
  });
});

test('a hero with no spells finds no potion of dexterity or mana', () => {
  const state = fresh();
  const hedda = state.known.party[0]!;
  hedda.level = 3;
  const finds = Array.from({ length: 40 }, () => [(hedda.pack = []), findPotions(state, [hedda])][1]).flat() as any[];
  expect(new Set(finds.map(({ item }) => item))).toEqual(new Set(['Nettle Tea', 'Ox Blood', "Hare's Foot Gin"]));
});

describe('an encounter', () => {
  function at(id: EncounterId, seed = '') {
    const state = { ...fresh(), dice: seedDice(seed, 'test') };
    state.known.land.encounters = [{ cell: 1, id }];
    expect(play(state, 'move east').at(-1)).toEqual({ type: 'encountered', encounter: id });
    return state;
  }

  test('waits if the party walks on, and is gone once answered', () => {
    const state = at('veteran');
    play(state, 'move west');
    expect(refusal(state, 'choose 1')).toBe('no-offer');
    play(state, 'move east', 'choose 1');
    expect([state.known.party[0]!.strength, state.known.land.encounters]).toEqual([954, []]);
  });

  test('is safe only the first time, so that it is no hiding place', () => {
    const state = at('veteran');
    const steps = Array.from({ length: 30 }, () => {
      state.known.battle = null;
      return play(state, 'move west', 'move east').at(-1)!.type;
    });
    expect(new Set(steps)).toEqual(new Set(['encountered', 'battle']));
  });

  test.each(ENCOUNTER_IDS)('%s does what each choice states', (id) => {
    ENCOUNTERS[id].choices.forEach((_, place) => {
      const state = at(id, id);
      const { known } = state;
      const before = partyGold(known);
      const [certain = '', odds = ''] = menuOf(known)!
        .options[place]!.text.toLowerCase()
        .split(/\d+% chance: /);
      const events = play(state, `choose ${place + 1}`);
      const stated = certain + (odds.split('. otherwise ')[(events[0] as any).lucky ? 0 : 1] ?? '');
      const sums = [...stated.matchAll(/(gain|pay) (\d+) gold/g)];
      const has = (type: string) => events.some((event) => event.type === type);
      expect([
        partyGold(known) - before,
        100 - known.party[0]!.health,
        has('battle'),
        has('found'),
        has('trained'),
        has('offered') || known.battle?.prize === true,
      ]).toEqual([
        sumOf(sums, ([, verb, gold]) => Number(gold) * (verb === 'pay' ? -1 : 1)),
        Number(/lose (\d+)% health/.exec(stated)?.[1] ?? 0),
        /fight/.test(stated),
        / gets /.test(stated),
        /for good/.test(stated),
        /skill or relic/.test(stated),
      ]);
    });
  });

  test('always has a choice for a party with nothing, and the richer pay for the poorer', () => {
    for (const id of ENCOUNTER_IDS) {
      const { known } = at(id);
      for (const hero of known.party) Object.assign(hero, { gold: 0, pack: Array(8).fill(0) });
      expect(legends.commands(known).list).toContainEqual(expect.stringMatching(/^choose/));
    }
    const state = at('shrine');
    state.known.party.forEach((hero, place) => (hero.gold = [0, 100, 499][place]!));
    expect(refusal(state, 'choose 1')).toBe('no-gold');
    state.known.party[2]!.gold++;
    play(state, 'choose 1');
    expect(state.known.party.map(({ gold }) => gold)).toEqual([0, 0, 0]);
  });
});

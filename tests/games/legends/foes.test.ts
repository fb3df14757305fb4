import { seedDice } from '../../../src/engine/dice.ts';
import { AMBUSHES, AMBUSH_IDS, type AmbushId } from '../../../src/games/legends/content/ambushes.ts';
import { CHAMPIONS, CHAMPION_IDS, type ChampionId } from '../../../src/games/legends/content/champions.ts';
import { MOVES } from '../../../src/games/legends/content/monsters.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { beginBattle } from '../../../src/games/legends/rules/battle.ts';
import { chooseAmbush, muster } from '../../../src/games/legends/rules/monsters.ts';
import { damageToBreak, forecast, threat } from '../../../src/games/legends/rules/queries/combat.ts';
import { championLevel } from '../../../src/games/legends/rules/queries/monsters.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { restored, startOf } from '../../support/host.ts';
import { ambush, challenge, gameOf, play, refusal } from './fixtures.ts';

const openings = { three: gameOf(), lone: gameOf({ heroes: '1' }) };

/** Every hero guards at full health, so that nobody falls while the monsters show their ways. */
function waitRound(state: State) {
  return state.known.party.flatMap(() => {
    for (const hero of state.known.party) hero.health = 100 * hero.level;
    return play(state, 'guard');
  });
}

test("a later land's strength is phased in over three levels", () => {
  const healthsALevel = (level: number) => {
    const { known } = structuredClone(openings.three);
    known.land.realm = 1;
    known.party.forEach((hero) => (hero.level = level - 1));
    const [leader] = muster(seedDice('phase', 'test'), known, 'lair');
    return Math.round(leader!.fullHealth / leader!.level);
  };
  expect([4, 5, 6, 7].map(healthsALevel)).toEqual([117, 133, 150, 150]);
});

describe('an ambush', () => {
  function met(kind: AmbushId) {
    const state = structuredClone(openings.three);
    const [event] = beginBattle(state, 'wilds', kind);
    return { state, event, view: state.known, foes: state.known.battle!.foes };
  }

  test('comes in every kind, and never as a pincer on one hero', () => {
    const kinds = ({ known }: State) => {
      const dice = seedDice('kinds', 'test');
      return new Set(Array.from({ length: 100 }, () => chooseAmbush(dice, known)));
    };
    expect(kinds(openings.three)).toEqual(new Set(AMBUSH_IDS));
    expect(AMBUSH_IDS.filter((id) => !kinds(openings.lone).has(id))).toEqual(['pincer']);
  });

  test.each(AMBUSH_IDS)('%s says what it is, and can be saved', (kind) => {
    const { state, event, view, foes } = met(kind);
    expect(legends.scenery.narrate([event!], view)[0]![0]).toContain(`${AMBUSHES[kind].name}: `);
    expect(foes).toHaveLength(AMBUSHES[kind].numbers[2]);
    expect(restored(legends, state)).toEqual(state);
  });

  test('sleepers give the party a free round', () => {
    const { state, view, foes } = met('sleepers');
    play(state, 'guard', 'guard', 'guard');
    expect(view.party.map(({ struck }) => struck)).toEqual([null, null, null]);
    expect(foes.map(({ move }) => move)).not.toContain('sleep');
  });

  test('a pincer goes for the weakest', () => {
    const state = structuredClone(openings.three);
    state.known.party[2]!.health = 60;
    beginBattle(state, 'wilds', 'pincer');
    expect(state.known.battle!.foes.map(({ victim }) => victim)).toEqual([2, 2, 2]);
  });

  test.each([
    [1, 250],
    [2, 100],
  ])('a treasure-bearer left for %i rounds pays %i', (rounds, gold) => {
    const { state, view, foes } = met('hoarder');
    for (let round = 0; round < rounds; round++) waitRound(state);
    if (rounds === 2) expect(refusal(state, 'attack 3')).toBe('already-slain');
    for (const foe of foes) Object.assign(foe, { health: 0, dodge: 0 });
    foes[0]!.health = 1;
    play(state, 'attack');
    expect(view.moment!.victory!.gold).toBe(gold);
  });

  test('a healer mends the most wounded', () => {
    const { state, foes } = met('coven');
    waitRound(state);
    foes[1]!.health = 1;
    expect(waitRound(state)).toContainEqual({ type: 'mended', monster: foes[1]!.name, health: 35 });
  });

  test('monsters keep pace with heroes who outgrow the last champion', () => {
    const { dice, known } = structuredClone(openings.lone);
    const vigours = [10, 20].map((level) => {
      known.party[0]!.level = level + 1;
      const [foe] = Array.from({ length: 30 }, () => muster(dice, known, 'wilds')[0]!).filter(
        (one) => one.level === level,
      );
      return foe!.fullHealth / (100 * level);
    });
    expect(vigours).toEqual([1, expect.closeTo(1.1 ** 10, 2)]);
  });
});

describe('a champion', () => {
  function facing(id: ChampionId, party: keyof typeof openings = 'three') {
    const state = structuredClone(openings[party]);
    for (const hero of state.known.party) Object.assign(hero, { level: 4, health: 400 });
    return { state, view: state.known, hero: state.known.party[0]!, ...challenge(state, id) };
  }

  test('a run draws three different ones, and each turns up in every land', () => {
    const start = startOf(legends, { heroes: '1', size: '4' });
    const seen = new Set<string>();
    for (let seed = 0; seed < 40; seed++) {
      const state = legends.rules.start({ ...start, seed: `${seed}` }, () => {});
      for (let land = 0; land < 3; land++) {
        ambush(state, { health: 1 }, 'champion');
        play(state, 'attack');
      }
      const { felled } = state.known.deeds;
      expect(new Set(felled.map(({ id }) => id)).size).toBe(3);
      for (const { id, realm } of felled) seen.add(`${id} ${realm}`);
    }
    expect(seen.size).toBe(3 * CHAMPION_IDS.length);
  });

  test.each(CHAMPION_IDS)('%s is the one that the goal told of, and its line gives its numbers', (id) => {
    const { view, champion } = facing(id);
    const { name, mechanic, cycle, cover, grief } = CHAMPIONS[id];
    const shares = [
      cover,
      grief,
      ...cycle.flatMap((move) => [
        MOVES[move].against && MOVES[move].shields,
        MOVES[move].breaks,
        MOVES[move].reflects,
      ]),
    ];
    expect([champion.name, champion.level]).toEqual([name, championLevel(view)]);
    expect(new Set(mechanic.match(/\d+%/g))).toEqual(
      new Set(shares.flatMap((share) => (share ? `${Math.round(share * 100)}%` : []))),
    );
    expect(legends.words.status(view).flat().join()).toContain(mechanic);
  });

  test('the broodmother fills the places of the slain, up to four monsters', () => {
    const { state, view, guards } = facing('broodmother');
    guards[0]!.health = 0;
    const standing = Array.from(
      { length: 8 },
      () => [waitRound(state), view.battle!.foes.filter(({ health }) => health > 0).length][1],
    );
    expect(standing).toEqual([2, 3, 3, 3, 4, 4, 4, 4]);
  });

  test.each(['three', 'lone'] as const)('the gatekeeper is covered until its guards fall (%s)', (party) => {
    const { view, hero, champion, guards } = facing('gatekeeper', party);
    hero.strength = 100_000;
    const covered = forecast(view, hero, champion).damage;
    for (const guard of guards) guard.health = 0;
    expect(covered / forecast(view, hero, champion).damage).toBeCloseTo(0.3);
  });

  test('the widow hits harder for each guard slain', () => {
    const { view, hero, champion, guards } = facing('widow');
    champion.damage = 100;
    const blows = guards.map((guard) => [(guard.health = 0), threat(view, champion, hero).damage][1]);
    expect(blows).toEqual([175, 250]);
  });

  test("the sexton's knell comes every fourth round, unless he is stunned as he heaves", () => {
    const { state, hero, champion } = facing('sexton');
    hero.skills = ['skull-rap'];
    const moves = Array.from({ length: 6 }, () => [waitRound(state), champion.move][1]);
    expect(moves).toEqual(['drain', 'heave', 'knell', 'haunt', 'drain', 'heave']);
    for (const one of state.known.party) one.health = 400;
    play(state, 'skill skull-rap 2', 'guard', 'guard');
    expect(champion.move).not.toBe('knell');
  });

  test('the twins stop attacks and spells by turns', () => {
    const { state, view, hero, champion } = facing('twins');
    const dart = view.catalogue.items.find((item) => item.type === 'spell')!;
    Object.assign(hero, { strength: 100_000, dexterity: 100_000 });
    const both = () => [forecast(view, hero, champion).damage, forecast(view, hero, champion, dart).damage];
    const [first, , second] = [both(), waitRound(state), both()] as number[][];
    expect([first![0]! / second![0]!, second![1]! / first![1]!]).toEqual([expect.closeTo(0.3), expect.closeTo(0.3)]);
  });

  test.each([
    [0, 'reel'],
    [1, 'charge'],
  ])("the ram's charge, with %i damage lacking, is a %s", (lacking, move) => {
    const { state, view, hero, champion } = facing('ram');
    waitRound(state);
    waitRound(state);
    champion.wounds = damageToBreak(champion)! - forecast(view, hero, champion).damage - lacking;
    play(state, 'attack 2');
    expect(champion.move).toBe(move);
  });

  test('the duellist turns on whoever struck him last', () => {
    const { state, champion } = facing('duellist');
    expect(['attack 2', 'attack 2'].map((command) => [play(state, command), champion.victim][1])).toEqual([0, 1]);
  });

  test('thorns hurt whoever strikes the briar as it bristles, and never fell them', () => {
    const { state, view, hero, champion } = facing('briar');
    waitRound(state);
    const { damage } = forecast(view, hero, champion);
    Object.assign(hero, { health: 400 });
    view.party[1]!.health = 2;
    play(state, 'attack 2', 'attack 2');
    expect([hero.health, view.party[1]!.health]).toEqual([400 - Math.round(0.45 * damage), 1]);
  });

  test('can be chilled only twice', () => {
    const { state, hero, champion, guards } = facing('sexton');
    hero.skills = ['cold-iron'];
    for (const foe of [champion, guards[0]!]) foe.lowered.damage = 1;
    const other = structuredClone(state);
    play(state, 'skill cold-iron 2');
    play(other, 'skill cold-iron 1');
    expect([champion.lowered.damage, other.known.battle!.foes[0]!.lowered.damage]).toEqual([2, 3]);
  });
});

describe('a moment', () => {
  test('tells what a victory won, until the next command that is accepted', () => {
    const state = structuredClone(openings.lone);
    Object.assign(state.known.party[0]!, { level: 2, experience: 19 });
    ambush(state, { health: 1 });
    play(state, 'attack');
    refusal(state, 'attack');
    expect(state.known.moment).toEqual({
      victory: { site: 'wilds', rounds: 1, gold: 100, experience: 5 },
      rises: [
        {
          hero: 'Hedda Oakmaul',
          level: 3,
          gains: { health: 100, mana: 20, strength: 90, agility: 0, dexterity: 23 },
          learnt: ['heavy-blow'],
        },
      ],
      finds: [],
      freed: null,
    });
    play(state, 'move south');
    expect(state.known.moment).toBeNull();
  });

  test('each freed land is a triumph, and the ending names the champions and rewards', () => {
    const state = structuredClone(openings.lone);
    const lines = [0, 1, 2].map(() => {
      ambush(state, { health: 1 }, 'champion');
      return legends.scenery
        .narrate(play(state, 'attack'), state.known)
        .find(([text]) => text.startsWith('Victory!'))![0];
    });
    state.known.party[0]!.relics = ['whetstone'];
    const names = state.known.deeds.felled.map(({ name }) => expect.stringContaining(name));
    const { story, report } = legends.scenery.ending(state.known);
    expect(lines).toEqual(names);
    expect(story.map(([text]) => text)).toEqual(expect.arrayContaining(names));
    expect(report!.join()).toContain('won Whetstone');
  });
});

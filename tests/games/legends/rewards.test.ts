import { seedDice } from '../../../src/engine/dice.ts';
import { STATES } from '../../../src/games/legends/content/effects.ts';
import { CLASS_IDS } from '../../../src/games/legends/content/heroes.ts';
import { RELICS, RELIC_IDS, type RelicId } from '../../../src/games/legends/content/relics.ts';
import { REWARDS, REWARD_IDS, isRelic } from '../../../src/games/legends/content/rewards.ts';
import { SKILLS, WON_SKILL_IDS, type WonSkillId } from '../../../src/games/legends/content/skills.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { forecast, mightOf, threat } from '../../../src/games/legends/rules/queries/combat.ts';
import { skillForecast, skillsOf, usualTarget } from '../../../src/games/legends/rules/queries/skills.ts';
import { earnReward } from '../../../src/games/legends/rules/rewards.ts';
import type { Foe } from '../../../src/games/legends/rules/view.ts';
import { prizeText } from '../../../src/games/legends/text/offers.ts';
import { ambush, folderOf, gameOf, play, refusal } from './fixtures.ts';

const opening = gameOf();
const fresh = () => structuredClone(opening);

/** A battle in which the first hero has these, and a might of 100, against monsters that will outlast the test. */
function armed(rewards: (WonSkillId | RelicId)[], changes: Partial<Foe> = {}) {
  const state = fresh();
  const view = state.known;
  const [hedda, ysolde, aldith] = [view.party[0]!, view.party[1]!, view.party[2]!];
  hedda.strength = 3280;
  for (const id of rewards) (isRelic(id) ? hedda.relics : (hedda.skills as string[])).push(id as never);
  const foes = ambush(state, { health: 1000, fullHealth: 1000, damage: 10, ...changes });
  return { state, view, hedda, ysolde, aldith, foes, healths: () => foes.map(({ health }) => health) };
}

describe('an offer', () => {
  function afterLair() {
    const state = fresh();
    state.known.at = 2;
    ambush(state, { health: 0 }, 'lair')[0]!.health = 1;
    play(state, 'attack');
    return state;
  }

  test('of three follows a lair, and the one chosen goes to the hero named', () => {
    const state = afterLair();
    const { prizes, party } = state.known;
    expect(new Set(prizes.map(({ id }) => id)).size).toBe(3);
    expect(['choose 0', 'choose 4', 'choose', 'choose x'].map((line) => refusal(state, line))).toEqual(
      Array(4).fill('bad-number'),
    );
    play(state, 'choose 2');
    expect(party[prizes[1]!.hero]!.relics).toEqual([prizes[1]!.id]);
    expect(refusal(state, 'choose 1')).toBe('no-offer');
  });

  test('waits through walks and battles, and others queue behind it', () => {
    const state = afterLair();
    const waiting = structuredClone(state.known.prizes);
    play(state, 'move west');
    ambush(state, { health: 0 }, 'champion')[0]!.health = 1;
    expect(refusal(state, 'choose 1')).toBe('in-battle');
    play(state, 'attack');
    expect(state.known.prizes).toEqual(waiting);
    expect(play(state, 'choose 1').map(({ type }) => type)).toEqual(['chose', 'offered']);
    expect(play(state, 'choose 1').map(({ type }) => type)).toEqual(['chose']);
  });

  function offeredTo(start: typeof opening, takes: number): Set<string> {
    const seen = new Set<string>();
    for (let seed = 0; seed < 25; seed++) {
      const state = { ...structuredClone(start), dice: seedDice(`${seed}`, 'test') };
      for (let taken = 0; taken < takes; taken++) {
        earnReward(state);
        expect(state.known.prizes).toHaveLength(3);
        for (const { id } of state.known.prizes) seen.add(id);
        play(state, `choose ${1 + ((seed + taken) % 3)}`);
      }
    }
    return seen;
  }

  test('draws on every reward, of at least 24', () => {
    const state = fresh();
    play(state, 'buy ysolde ember-dart', 'buy ysolde rime-needle');
    expect(offeredTo(state, 12).size).toBe(REWARD_IDS.length);
    expect(REWARD_IDS.length).toBeGreaterThanOrEqual(24);
  });

  test('never runs dry, and has nothing for comrades or spells when there are none', () => {
    const data = folderOf({ 'FireSpells.txt': '', 'IceSpells.txt': '', 'LightningSpells.txt': '' });
    const seen = offeredTo(gameOf({ heroes: '1', data }), 25);
    expect(['taunt', 'rouse', 'broad-pavise', 'moon-flask', 'storm-prism'].filter((id) => seen.has(id))).toEqual([]);
  });

  test('has nothing that builds on a chill until the party can chill', () => {
    expect(['shatter', 'winter-lens'].filter((id) => offeredTo(opening, 1).has(id))).toEqual([]);
  });
});

test('every class has two skills of its own by level 10, with no reward taken', () => {
  const menus = opening.known.party.map((hero) => [skillsOf(hero), skillsOf({ ...hero, level: 10 })]);
  expect(menus.map(([first, tenth]) => [first!.length, tenth!.length])).toEqual(CLASS_IDS.map(() => [0, 2]));
  expect(new Set(menus.flat(2)).size).toBe(6);
});

test.each(Object.entries({ ...SKILLS, ...REWARDS }))('the text of %s gives its numbers, and fits', (_, reward) => {
  const { name, text, ...rest } = reward;
  const fields = /"(damage|bleeds|heals|restores|more|shelter|fortune)":([\d.]+)/g;
  const real = Array.from(JSON.stringify(rest).matchAll(fields), ([, field, value]) =>
    field === 'damage' || field === 'bleeds' ? `x${value}` : `${Math.round(100 * Number(value))}%`,
  );
  if (/"marks"/.test(JSON.stringify(rest))) real.push(`${100 * STATES.marked.more}%`);
  if (/"faltering"/.test(JSON.stringify(rest))) real.push(`${100 * STATES.faltering.below}%`);
  expect(new Set(text.match(/x\d+(\.\d+)?|\d+%/g))).toEqual(new Set(real));
  expect([name.slice(14), text.slice(62)]).toEqual(['', '']);
});

describe('a skill', () => {
  test.each(WON_SKILL_IDS)('%s does just what was forecast', (skill) => {
    const { state, view, hedda, aldith, foes } = armed([skill], { dodge: 100 });
    Object.assign(hedda, { health: 50, rallied: true });
    aldith.health = 0;
    const { hits, boons } = skillForecast(view, hedda, skill, usualTarget(view, skill));
    const expected = [
      ...foes.map((foe) => foe.health - (hits.find((hit) => hit.foe === foe)?.damage ?? 0)),
      ...view.party.map((hero) => hero.health + (boons.find((boon) => boon.hero === hero)?.health ?? 0)),
    ];
    play(state, `skill ${skill}`);
    expect([...foes, ...view.party].map(({ health }) => health)).toEqual(expected);
    expect(hits.length + boons.length).toBeGreaterThan(0);
  });

  test('takes mana, and rests until its rounds are past or the battle is', () => {
    const { state, hedda, foes } = armed(['riposte']);
    play(state, 'skill riposte 2');
    expect(hedda.mana).toBe(160);
    const rounds = [2, 3, 4].map(() => {
      play(state, 'guard', 'guard');
      const code = refusal(state, 'skill riposte');
      if (code !== 'accepted') play(state, 'guard');
      return code;
    });
    expect(rounds).toEqual(['resting', 'resting', 'accepted']);
    for (const foe of foes.slice(1)) foe.health = 0;
    foes[0]!.health = 1;
    play(state, 'attack');
    expect(hedda.readyAt).toEqual({});
  });

  test.each([
    ['skill', 'incomplete'],
    ['skill gash', 'no-skill'],
    ['skill dance', 'unknown-name'],
    ['skill whirlwind 2', 'unknown-name'],
    ['skill mend ysolde', 'no-effect'],
    ['skill mend newt a', 'unknown-name'],
  ])('"%s" is refused as %s', (line, code) => {
    expect(refusal(armed(['whirlwind', 'mend']).state, line)).toBe(code);
  });

  test('needs its mana', () => {
    const { state, hedda } = armed(['whirlwind']);
    hedda.mana = 79;
    expect(refusal(state, 'skill whirlwind')).toBe('no-mana');
  });

  test.each(['skill quarry mark newt b', 'skill quarry 2', 'skill mark at 2'])('"%s" finds its target', (line) => {
    const { state, healths } = armed(['quarry-mark']);
    play(state, line);
    expect(healths()).toEqual([1000, 910, 1000]);
  });

  test('Taunt turns the shown intents, and Bramble Mail answers each blow', () => {
    const { state, hedda, ysolde, foes, healths } = armed(['taunt', 'bramble-mail'], { victim: 1, damage: 20 });
    play(state, 'skill taunt');
    expect(foes.map(({ victim }) => victim)).toEqual([0, 0, 0]);
    play(state, 'guard', 'guard');
    expect([hedda.health, ysolde.health, healths()]).toEqual([100 - 3 * 10 + 10, 100, [965, 965, 965]]);
    play(state, 'attack 1');
    expect([healths()[0], hedda.rallied]).toEqual([965 - 160, false]);
  });

  test("a mark helps a comrade's strike for two rounds", () => {
    const { state, view, ysolde, foes } = armed(['quarry-mark']);
    ysolde.strength = 3280;
    const damages = [['skill quarry-mark 1'], ['guard', 'guard'], ['guard', 'guard', 'guard']].map((commands) => {
      play(state, ...commands);
      return forecast(view, ysolde, foes[0]!).damage;
    });
    expect(damages).toEqual([135, 135, 100]);
  });

  test('Shatter doubles on a chilled monster', () => {
    const { view, hedda, foes } = armed(['shatter']);
    foes[1]!.lowered = { damage: 1, defense: 0, dodge: 0 };
    const damages = foes.map((foe) => skillForecast(view, hedda, 'shatter', { foe }).hits[0]!.damage);
    expect(damages).toEqual([100, 220, 100]);
  });

  test('a stunned monster loses its blow', () => {
    const { state, hedda } = armed(['skull-rap'], { damage: 20 });
    play(state, 'skill skull-rap 1', 'guard', 'guard');
    expect(hedda.health).toBe(100 - 2 * 20 + 10);
  });

  test('a wound bleeds for three rounds, and can win the battle', () => {
    const { state, view, foes } = armed(['gash'], { health: 0 });
    foes[0]!.health = 90 + 3 * 40;
    play(state, 'skill gash', ...Array(7).fill('guard'));
    expect(foes[0]!.health).toBe(40);
    play(state, 'guard');
    expect([view.battle, view.moment?.victory?.rounds]).toEqual([null, 3]);
  });
});

describe('a relic', () => {
  test('Broad Pavise shields only a neighbour', () => {
    const { state, view } = armed(['broad-pavise']);
    play(state, 'guard');
    expect(view.party.map(({ guarding }) => guarding)).toEqual([true, true, false]);
  });

  test("Rime Flint sets up Winter Lens for a comrade, while the lens's bearer stands", () => {
    const { state, view, hedda, ysolde, foes } = armed(['rime-flint', 'winter-lens']);
    ysolde.strength = 3280;
    play(state, 'attack 1');
    expect(foes.map((foe) => forecast(view, ysolde, foe).damage)).toEqual([115, 100, 100]);
    hedda.health = 0;
    expect(forecast(view, ysolde, foes[0]!).damage).toBe(100);
  });

  test('a blow falls as shown, though the bearer of a shelter faints just before it', () => {
    const { state, view, hedda, ysolde, foes } = armed(['vigil-lamp'], { damage: 50 });
    hedda.health = 1;
    foes[2]!.victim = 1;
    play(state, 'attack', 'attack');
    const shown = threat(view, foes[2]!, ysolde).damage;
    play(state, 'attack');
    expect([shown, ysolde.struck]).toEqual([46, 46]);
  });

  // One battle that meets every trigger and condition, played with the relic and without.
  function outcomeWith(relics: RelicId[]): string {
    const { state, view, hedda } = armed(['riposte']);
    Object.assign(view, { battle: null, at: 14 });
    Object.assign(hedda, { relics, level: 5, fullMana: 900, mana: 500, gold: 900 });
    play(state, 'buy hedda ember-dart', 'move east');
    const { foes } = view.battle!;
    const hale = { health: 5000, fullHealth: 5000, dodge: 0, damage: 30, move: 'bite', victim: 0 };
    for (const foe of foes) Object.assign(foe, hale, { bleeding: 3, lowered: { damage: 1, defense: 1, dodge: 0 } });
    const told = ['attack 2', 'cast 1', 'skill riposte 2', 'guard'].map((command) => {
      for (const hero of view.party) hero.health = 90;
      if (command === 'cast 1') foes[0]!.health = 1;
      const events = play(state, command, 'attack 2');
      const before = JSON.stringify([hedda.rallied, hedda.readyAt, foes, view.party[1]!.guarding]);
      return [events, before, play(state, 'attack 2'), hedda.health, hedda.mana];
    });
    for (const foe of foes) foe.health = Number(foe.champion);
    return JSON.stringify([told, play(state, 'attack').filter(({ type }) => type === 'victory')]).replace(
      /\{"type":"stirred".*?"heals":\[.*?\]\},?/g,
      '',
    );
  }

  test('each changes what happens', () => {
    const plain = outcomeWith([]);
    expect(outcomeWith([])).toBe(plain);
    expect(RELIC_IDS.filter((id) => outcomeWith([id]) === plain).map((id) => RELICS[id].name)).toEqual([]);
  });
});

test('JSON gives an offer and the uses of skills, with commands that are accepted', () => {
  const { state, view } = armed(['whirlwind']);
  const { battle } = legends.words.report(view) as any;
  expect(battle.skills).toEqual([
    { command: 'skill whirlwind', hits: [1, 2, 3].map((target) => ({ target, damage: 100 })), heals: [] },
  ]);
  view.battle = null;
  earnReward(state);
  expect((legends.words.report(view) as any).offer.options[0]).toMatchObject({ number: 1, type: 'skill', open: true });
});

test('a reward is told in damage for its own hero, and never in factors', () => {
  const { known } = fresh();
  const textOf = (id: (typeof REWARD_IDS)[number]) => prizeText(known, { id, hero: 0 });
  expect(REWARD_IDS.map(textOf).join()).not.toMatch(/x\d/);
  expect(textOf('whirlwind')).toContain(`every monster for ${Math.round(mightOf(known, known.party[0]!))}.`);
});

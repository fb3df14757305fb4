import { jest } from '@jest/globals';
import { CHAMPIONS, CHAMPION_IDS } from '../../../src/games/legends/content/champions.ts';
import { KIND_IDS } from '../../../src/games/legends/content/monsters.ts';
import { legends } from '../../../src/games/legends/index.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { condensed } from '../../../src/games/legends/screen/log.ts';
import { readTape } from '../../../src/recording/read.ts';
import { widthOf } from '../../../src/strings/width.ts';
import { playing, type FakeScreen } from '../../support/screen.ts';
import { ambush, draw, play } from './fixtures.ts';

const open = (stage?: (state: State) => unknown, rigging = {}) => playing<State>(legends, { stage, ...rigging });
const known = (screen: FakeScreen) => (screen.run.state as State).known;
const healths = (screen: FakeScreen) => known(screen).battle!.foes.map(({ health }) => health);
const side = (screen: FakeScreen) => screen.lines.map((line) => line.slice(57)).join('\n');

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test.each([true, false])('a battle shows intents and odds, and strikes the chosen target (Unicode %s)', (unicode) => {
  const screen = open((state) => ambush(state, { health: 100 }), { unicode });
  expect(screen.text).toMatch(/Bite 20 [▸>] Hedda/);
  const damage = Number(/[▶>](\d+) dmg 100%[◀<]/.exec(screen.text)![1]);
  expect(healths(screen.press('right', 'enter'))).toEqual([100, 100 - damage, 100]);
});

test('a click aims at the monster under it, however many there are, and a second strikes', () => {
  for (const many of [1, 2, 3, 4]) {
    const stage = (state: State) => {
      const [foe] = ambush(state, { health: 100 });
      state.known.battle!.foes = [...'ABCD'].slice(0, many).map((letter) => ({ ...foe!, name: `Newt ${letter}` }));
    };
    const screen = open(stage);
    const { x, y } = screen.find(`Newt ${'ABCD'[many - 1]}`);
    for (let click = many === 1 ? 1 : 0; click < 2; click++) screen.click({ x: x + 3, y: y + 4 });
    expect(healths(screen).findIndex((health) => health < 100)).toBe(many - 1);
  }
});

test('a digit chooses a spell, and Enter casts it', () => {
  const screen = open((state) => [play(state, 'buy hedda ember-dart'), ambush(state)]).press('down', 'down', '2');
  expect([screen.run.step, screen.text]).toEqual([0, expect.stringMatching(/Ember Dart: .*lowers defence/)]);
  expect(screen.press('enter').text).toContain('lowering its defence');
});

test('a spell that mana does not allow says so, naming itself once', () => {
  const screen = open((state) => [
    play(state, 'buy hedda ember-dart'),
    ambush(state),
    (state.known.party[0]!.mana = 5),
  ]);
  expect(screen.press('2').text).toMatch(/^ Ember Dart takes 140 mana/m);
});

test('a caster starts on their hardest strike that mana allows', () => {
  const turnOf = (mana: number) =>
    open((state) => [play(state, 'buy ysolde ember-dart'), ambush(state), (state.known.party[1]!.mana = mana)]).press(
      '6',
    );
  expect([900, 0].map((mana) => /▸\d \w+/.exec(side(turnOf(mana)))![0])).toEqual(['▸2 Ember', '▸1 Attack']);
});

test('an action has the same digit for every hero, and the chosen one is marked', () => {
  const screen = open(ambush);
  expect(screen.press('down').text).toMatch(/\[1 Attack\][^]*▸6 Guard/);
  expect(known(screen.press('6')).party[0]!.guarding).toBe(true);
});

describe('skills', () => {
  const skilled = (state: State) => {
    Object.assign(state.known.party[0]!, { skills: ['whirlwind', 'mend'], fullMana: 900, mana: 900 });
    ambush(state, { health: 100 });
  };

  test('one that strikes all shows its damage on each, does just that, and then rests', () => {
    const screen = open(skilled).press('z');
    const shown = [...screen.text.matchAll(/▶(\d+) dmg◀/g)].map(([, damage]) => 100 - Number(damage));
    expect(shown).toHaveLength(3);
    expect(healths(screen.press('z'))).toEqual(shown);
    expect(side(screen.press('6', '6'))).toMatch(/Whirlwind\] +in \d/);
    expect(screen.press('z').text).toContain('is ready again in');
  });

  test('a heal starts on the hero in most need, and the arrows move it', () => {
    const screen = open((state) => {
      skilled(state);
      state.known.party[1]!.health = 10;
      state.known.party[2]!.health = 90;
    });
    expect(screen.press('x').text).toMatch(/▶\+\d\d H◀/);
    expect(screen.press('right').text).toContain('▶+10 H◀');
    expect(known(screen.press('enter')).party.map(({ health }) => health)).toEqual([100, 10, 100]);
  });

  test('the fullest menu fits 80x24', () => {
    const screen = open((state) => {
      const { party, catalogue } = state.known;
      const spells = catalogue.items.flatMap(({ type }, place) => (type === 'spell' ? [place] : [])).slice(0, 4);
      Object.assign(party[0]!, { level: 10, health: 1000, spells, skills: ['whirlwind', 'mend'] });
      ambush(state, { damage: 1 }, 'lair');
    });
    const keys = [...side(screen).matchAll(/[[▸](\w) /g)].map(([, key]) => key);
    expect(keys.join('')).toBe('12345zxcv6789o');
  });
});

describe('fighting it out', () => {
  test('ends an easy battle', () => {
    const screen = open((state) => ambush(state, { damage: 1 })).press('o');
    jest.advanceTimersByTime(3000);
    expect([known(screen).battle, known(screen).deeds.slain]).toEqual([null, 3]);
  });

  test.each([
    ['a champion', (state: State) => ambush(state, { damage: 1 }, 'champion'), 'yours to fight'],
    ['a hero in peril', (state: State) => ambush(state, { damage: 50 }), 'Hedda could faint'],
  ])('is not offered with %s, and its key says why', (_, stage, reason) => {
    const screen = open(stage, { width: 120 });
    expect(screen.text).not.toMatch(/fight it out/i);
    expect([screen.press('o').run.step, screen.text]).toEqual([0, expect.stringContaining(reason)]);
  });
});

test('fleeing asks first, and is not offered before a champion', () => {
  const fleeing = open(ambush).press('up', 'enter');
  expect(fleeing.text).toContain('Fleeing costs 900 gold');
  expect(known(fleeing.press('y')).battle).toBeNull();
  expect(open((state) => ambush(state, {}, 'champion')).text).not.toContain('Flee');
});

describe.each([
  ['in paint', {}],
  ['without colour', { colours: 0 }],
])('%s', (_, rigging) => {
  const pictureOf = ({ cells }: FakeScreen) => {
    const rows = [3, 4, 5, 6, 7].map((y) => [y * cells.width, y * cells.width + 56] as const);
    return rows.map((row) => `${cells.characters.slice(...row)}${cells.styles.slice(...row)}`).join();
  };
  const alone = (state: State, changes: object) => void ambush(state, changes, 'champion').splice(1);

  test.each(CHAMPION_IDS)('what ails the %s is written on plain sky, and not on its head', (id) => {
    const screen = open((state) => {
      state.known.land.legend.id = id;
      alone(state, { champion: true, kind: CHAMPIONS[id].kind, marked: 1, bleeding: 1 });
    });
    const { x, y } = screen.find('marked bleeding');
    expect(new Set(screen.cells.styles.subarray(y * 80 + x, y * 80 + x + 15)).size).toBe(1);
  });

  test('each champion has a picture that no other champion or monster has, and its mechanic is in sight', () => {
    const champions = CHAMPION_IDS.map((id) => {
      const screen = open((state) => {
        state.known.land.legend.id = id;
        alone(state, { champion: true, kind: CHAMPIONS[id].kind });
      }, rigging);
      expect(screen.text).toContain(CHAMPIONS[id].mechanic);
      return pictureOf(screen);
    });
    const monsters = KIND_IDS.map((kind) => pictureOf(open((state) => alone(state, { kind }), rigging)));
    expect(new Set([...champions, ...monsters]).size).toBe(CHAMPION_IDS.length + KIND_IDS.length);
  });
});

describe('moments', () => {
  const lastBlow = (site: 'wilds' | 'champion', more: (state: State) => void = () => {}) =>
    open((state) => {
      if (site === 'champion') draw(state, 'XC.. .... .... ....');
      if (site === 'champion') state.known.at = 1;
      state.known.party.forEach((hero) => (hero.experience = 0));
      ambush(state, { health: 1, champion: site === 'champion' }, site).splice(1);
      more(state);
    }).press('enter');
  const afterPosters = (screen: FakeScreen) => (jest.advanceTimersByTime(2500), screen.lines.slice(2, 18).join('\n'));

  test('a won battle has a poster and then a banner, until the next step', () => {
    const screen = lastBlow('wilds');
    expect(screen.lines.slice(2, 18).join('\n')).toContain('The battle is won!');
    expect(afterPosters(screen)).toMatch(/║ +The battle is won![^]*\+100 gold/);
    expect(screen.press('i', 'escape').text).not.toContain('║');
  });

  test('a level has its own', () => {
    const screen = lastBlow('wilds', ({ known }) => (known.party[0]!.experience = 9));
    expect(screen.text).toContain('L E V E L   2');
    expect(afterPosters(screen)).toMatch(/LEVEL 2 Hedda[^]*\+100 HP/);
  });

  test('a freed land is a victory, and its reward waits for the next key', () => {
    const screen = lastBlow('champion');
    expect(afterPosters(screen)).toMatch(/V I C T O R Y[^]*Barley Downs/);
    const { step } = screen.run;
    expect([screen.press('left').text, screen.run.step]).toEqual([expect.stringContaining('Take one.'), step]);
  });

  test('every one of them, and a defeat, can be read back from its run file', () => {
    const rising = ({ known }: State) => known.party.forEach((hero) => (hero.experience = 9));
    const lost = open((state) => {
      state.known.party.forEach((hero) => (hero.health = 1));
      ambush(state, { move: 'sweep', damage: 900 }, 'champion');
    }).press('6', '6', '6');
    const ending = lastBlow('champion', ({ known }) => (known.land.realm = known.deeds.champions = 2));
    expect(lost.run.outcome).toBe('lost');
    for (const { app, run } of [lastBlow('wilds', rising), lastBlow('champion', rising), ending, lost]) {
      app.close();
      expect(readTape(app.session!.path).step(run.step).scene.beats!.at(-1)).toHaveProperty('poster');
    }
  });

  test('the ending has a picture of its own', () => {
    const screen = lastBlow('champion', ({ known }) => (known.land.realm = known.deeds.champions = 2));
    jest.advanceTimersByTime(5000);
    expect([screen.run.scene.board.tileset, screen.text]).toEqual(['posters', expect.stringMatching(/V I C T O R Y/)]);
  });
});

test('a busy round is joined into the lines that the log has, and loses no word', () => {
  const told = Array.from({ length: 7 }, (_, at): [string] => [`Monster ${at} bites Hedda for 100.`]);
  const lines = condensed(told).map(([text]) => text);
  expect([lines.length, lines.join(' ')]).toEqual([4, told.join(' ')]);
});

test('wide and accented names show on their cards, and move nothing', () => {
  const named = (name: string) => open((state) => ambush(state, { name })).lines;
  const plain = named('Wyrm');
  for (const name of ['龍王', 'Wy\u0308rm'])
    expect(named(name)).toEqual(plain.map((line) => line.replaceAll('Wyrm', name)));
  const long = named('龍'.repeat(40));
  expect(long.map(widthOf)).toEqual(plain.map(widthOf));
  expect(long.join('').split(`${'龍'.repeat(7)}..`).length - 1).toBeGreaterThanOrEqual(3);
});

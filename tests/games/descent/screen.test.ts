import { jest } from '@jest/globals';
import { pick, seedDice } from '../../../src/engine/dice.ts';
import { KINDS, KIND_IDS } from '../../../src/games/descent/content/kinds.ts';
import { RELIC_IDS } from '../../../src/games/descent/content/relics.ts';
import { descent } from '../../../src/games/descent/index.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import { lightsAt } from '../../../src/games/descent/screen/lights.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { begin } from '../../../src/host/launch.ts';
import { hostOf, restored, startOf } from '../../support/host.ts';
import { FUZZ, meddle } from '../../support/monkey.ts';
import { FakeScreen, playing, type Rigging } from '../../support/screen.ts';
import { cellOf, drawn, ladder, scattered } from './floors.ts';
import { must } from './runs.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const PLAIN = { colours: 0, unicode: false } as const;

function showing(floor: State, rigging: Rigging = {}): FakeScreen {
  floor.known.floor.newKinds = [];
  return playing<State>(descent, { ...rigging, stage: (state) => Object.assign(state, floor) });
}

function press(screen: FakeScreen, ...keys: string[]): FakeScreen {
  for (const key of keys) {
    screen.press(key);
    jest.advanceTimersByTime(5000);
  }
  return screen;
}

const knownOf = (screen: FakeScreen) => (screen.run.state as State).known;
const reportOf = (screen: FakeScreen) => descent.words.report(descent.view(screen.run.state as State)) as any;
const marksOf = (screen: FakeScreen) =>
  reportOf(screen).places.flatMap(({ name, marks }: any) => (marks.length > 0 ? `${name} ${marks}` : []));
const board = (screen: FakeScreen) =>
  screen.lines
    .slice(
      1,
      screen.lines.findIndex((line) => /^[─-]{40}/.test(line)),
    )
    .map((line) => line.slice(0, 56))
    .join('\n');
const prose = (screen: FakeScreen) => screen.text.replace(/\s+/g, ' ');

/** The places that are lit, each with what is written on it. */
function lit(state: State, name: string, only?: number): string[] {
  return lightsAt(descent.view(state), cellOf(state, name), only).actors.flatMap(([x, y, look]) =>
    look.startsWith('cover') ? `${'ABCDEFGH'[x]}${y + 1} ${look.match(/(?<==)[^|]+/g)}` : [],
  );
}

describe('pointing', () => {
  test('a clue lights the caves that it could come from', () => {
    expect(lit(ladder('o@oMo'), 'B2')).toEqual(['C1 far', 'D2 far', 'C3 far']);
    expect(lit(ladder('o@Moo'), 'B2')).toEqual([
      'B1 near',
      'C1 far',
      'A2 near',
      'C2 near',
      'D2 far',
      'B3 near',
      'C3 far',
    ]);
  });

  test('two clues in one place can be lit apart', () => {
    const state = ladder('P@oGo');
    expect([lit(state, 'B2', 0), lit(state, 'B2', 1)]).toEqual([
      ['B1 p', 'A2 p', 'C2 p', 'B3 p'],
      ['C1 g', 'D2 g', 'C3 g'],
    ]);
  });

  test('a cave lights the clues that speak of it', () => {
    const state = ladder('@ooMo');
    for (const command of ['move east', 'move east']) must(state, command);
    expect([lit(state, 'D2'), lit(state, 'E2')]).toEqual([['B2 m1', 'C2 m2'], ['C2 m2']]);
  });

  test('the mouse at rest says what a clue means', () => {
    const screen = showing(ladder('o@oMo'));
    screen.send({ type: 'motion', isDrag: false, ...screen.find('m1 @') });
    expect(screen.text).toContain('B2 Smell 1: exactly one monster, two steps away.');
  });
});

describe('marks', () => {
  test('each key undoes itself', () => {
    const screen = press(showing(ladder('P@MoS')), 'x', 'right');
    const after = (key: string) => marksOf(press(screen, key)).join();
    expect(['m', 'm', 'm', 'c', 'c', '1', '2', '1'].map(after)).toEqual([
      ...['C2 monster', 'C2 pit', '', 'C2 safe', ''],
      ...['C2 no-monster', 'C2 no-monster,no-pit', 'C2 no-pit'],
    ]);
  });

  test('a marked hazard shades its reach, and a step there asks first', () => {
    const screen = press(showing(ladder('o@oGo'), PLAIN), 'x', 'right', 'right');
    expect(board(screen)).not.toContain('!');
    press(screen, 'm', 'escape');
    expect(board(screen).match(/!|\?}G{/g)).toEqual(['!', '!', '?}G{', '!', '!']);
    expect(prose(press(screen, 'right'))).toContain('in reach of the grabber that you marked');
    expect(knownOf(press(screen, 'escape')).hearts).toBe(3);
  });

  test('a clue that the marks defy says so without colour', () => {
    const state = ladder('o@oMo');
    must(state, 'mark safe c1 d2 c3');
    expect(board(showing(state, PLAIN))).toContain('M1');
  });

  test('a way on that something nearby may reach is never blank, even in colour', () => {
    expect(board(showing(ladder('o@oGo'))).match(/\?/g)).toHaveLength(3);
  });
});

test('exploring walks what clues of 0 clear, and neither a smell of 1 nor a mark', () => {
  const state = ladder('@ooMo');
  must(state, 'mark safe d2');
  const screen = press(showing(state), 'o');
  const visited = reportOf(screen).places.flatMap(({ name, clues }: any) => (clues ? name : []));
  expect([visited.join(' '), knownOf(screen).hearts]).toEqual(['A1 B1 C1 D1 E1 A2 B2 C2 A3 B3 C3 D3 E3', 3]);
});

test('a click on visited ground walks there', () => {
  const screen = showing(ladder('@ooooM'));
  const home = screen.find('@');
  press(screen, 'right', 'right').click(home);
  jest.advanceTimersByTime(5000);
  expect(reportOf(screen).col).toBe(0);
});

describe('aiming', () => {
  const BEND = 'o-o-S-o\n| | | |\n@-o-o-o';

  test('shows the whole flight, and shoots round a bend', () => {
    const screen = press(showing(drawn(BEND)), 'f', 'up');
    expect(
      board(screen)
        .match(/(?<!\w)\d/g)!
        .sort(),
    ).toEqual(['1', '2', '3', '4']);
    expect(screen.find('2]').x).toBeGreaterThan(screen.find('@').x + 20);
    expect(knownOf(press(screen, '2')).floor.isCleared).toBe(true);
  });

  test('Enter takes the shot that hits a known beast', () => {
    expect(knownOf(press(showing(ladder('@oMo')), 'f', 'right', '2', 'f', 'enter')).floor.isCleared).toBe(true);
  });

  test('a shot that cannot hit asks first', () => {
    const screen = press(showing(ladder('@oooM')), 'f', 'right', '1');
    expect([prose(screen).includes('lands where no beast can be'), knownOf(screen).arrows]).toEqual([true, 4]);
  });
});

test('a hint first frames its clues, then letters its reasoning, and then is followed', () => {
  const screen = press(showing(drawn('o-o-o\n| | |\n@-o-M\n| | |\no-o-o')), 'o', 'tab', 'tab');
  expect(prose(screen)).toMatch(/Hint: think about the smell in the framed place/);
  const hint = /Hint: .*\./.exec(prose(press(screen, 'tab')))![0];
  expect(hint).toMatch(/the smell of \d at [A-D]\b/i);
  expect(hint).not.toMatch(/\b[A-H]\d/);
  const { step } = screen.run;
  expect(knownOf(press(screen, 'enter')).floor).toMatchObject({ isHinted: true, mistakes: 0 });
  expect(screen.run.step).toBeGreaterThan(step);
});

test('after a mistake the clues that gave it away are named and tagged', () => {
  const screen = press(showing(drawn('o-@-o-M\n|\no-o-o-o')), 'right', 'right');
  expect(prose(screen)).toMatch(/The clues had told: the smell of \d at [BC]1 needs a monster in D1/);
  expect(board(screen)).toMatch(/[BC]1.*D1/);
});

test('the stairs sell a relic, take a vow and lead to a floor that teaches its new kind', () => {
  const state = ladder('@oMo', { depth: 1 });
  state.known.gems = 500;
  const screen = press(
    showing(state),
    'f',
    'right',
    '2',
    'f',
    'enter',
    'enter',
    'up',
    'enter',
    'up',
    'up',
    'up',
    'enter',
    '2',
  );
  const { relics, floor } = knownOf(screen);
  expect([relics.length, floor.depth, floor.way, floor.vows]).toEqual([1, 2, 2, ['thrift']]);
  expect(prose(screen)).toContain(KINDS[floor.newKinds[0]!].lesson);
  expect(prose(press(screen, 'enter'))).not.toContain('Something new');
});

describe('a cleared floor', () => {
  function cleared(depth: number, gems = 0, ...mistakes: string[]): FakeScreen {
    const state = ladder('@oMo', { depth });
    state.known.gems = gems;
    return press(showing(state), ...mistakes, 'f', 'right', '2', 'f', 'enter');
  }
  const bannerOf = (screen: FakeScreen) => screen.lines.flatMap((line) => /║(.*)║/.exec(line)?.[1]!.trim() ?? []);
  /** Tab warns first that a hint marks the run. */
  const hintAtStairs = (screen: FakeScreen) => /Hint: .*\./.exec(prose(press(screen, 'enter', 'tab', 'tab')))?.[0];

  test('has a banner with its pay and what comes next, until the next step', () => {
    const screen = cleared(2);
    expect(bannerOf(screen)).toEqual([
      'V I C T O R Y',
      'Floor 2 is cleared.',
      'Flawless: +22 gems',
      'The stairs are open.',
    ]);
    expect(bannerOf(press(screen, 'up'))).toEqual([]);
    expect(bannerOf(cleared(8, 0, 'f', 'right', '3')).slice(2)).toEqual(['+10 gems', 'Take the stairs to win.']);
  });

  test('gives a hint from the list at the stairs, which names the way that it then takes', () => {
    const screen = cleared(2, 500);
    expect(hintAtStairs(screen)).toBe(
      'Hint: take the plain way, to Old Workings. Every beast is dead, and no gems are left. You could first buy a relic at the stairs, though no floor needs one.',
    );
    expect(knownOf(press(screen, 'enter'))).toMatchObject({ relics: [], floor: { depth: 3, way: 1 } });
    expect(screen.lines[0]).toContain('Old Workings');
  });

  test('does not hint at a relic that is too dear', () => {
    expect(hintAtStairs(cleared(2, 0, 'f', 'right', '3'))).toMatch(/no gems are left\.$/);
  });
});

test.each([{}, PLAIN])('the bestiary has a sentence and a picture of every kind met, with %j', (rigging) => {
  const state = playing<State>(descent).run.state as State;
  state.known.met = [...KIND_IDS];
  const screen = press(showing(state, rigging), 'b');
  for (const kind of KIND_IDS) {
    const { lesson, letter } = KINDS[kind];
    expect(prose(screen)).toContain(lesson);
    expect(board(screen)).toMatch(new RegExp(`${letter}[1-4]`));
    expect(board(screen).replace(/The .*/, '')).toContain(letter.toUpperCase());
    press(screen, 'right');
  }
});

test('the largest floor fits 80x24 whole, with three clues in a place and the player', () => {
  const rows = [
    'o-o-o-o-o-o-o-o',
    'o-o-P-o-o-o-o-o',
    'o-M-@-S-o-o-o-o',
    ...Array(2).fill('o-o-o-o-o-o-o-o'),
    'o-o-o-o-o-o-o-*',
  ];
  for (const rigging of [{}, PLAIN]) {
    const text = board(showing(drawn(rows.join('\n| | | | | | | |\n')), rigging));
    expect(text).toMatch(/s1.*\n.*m2@p1/);
    expect(text.split('\n')[16]!.slice(49)).toMatch(/[◆*]/);
  }
});

test("Dungeon Master's end screen leads here", () => {
  const host = hostOf(dungeonMaster, descent);
  const session = begin(host, dungeonMaster, startOf(dungeonMaster, { preset: 'easy' }));
  const screen = new FakeScreen(host, (app) => app.go.play(session));
  while (session.run.outcome === 'playing') session.play(session.advice('bot').command);
  press(screen, 'x');
  expect(screen.text).toContain('Descent');
  expect(press(screen, 'g').text).toContain('Practice floor');
});

test('random keys and clicks never crash a floor of any kind, with every relic in hand', () => {
  for (let round = 0; round < KIND_IDS.length * FUZZ; round++) {
    const dice = seedDice(`${round}`, 'monkey');
    const kinds = [...new Set([KIND_IDS[round % KIND_IDS.length]!, 'shellback', pick(dice, KIND_IDS)] as const)];
    const relics = RELIC_IDS.filter((relic) => relic !== 'quill' || round % 2 === 0);
    const state = scattered(dice, [5, 7, 11], kinds, {
      relics,
      depth: 8,
      vows: round % 3 === 0 ? ['hush', 'doubt'] : [],
    });
    state.known.hearts = state.known.mostHearts = 9;
    const screen = showing(state, { unicode: round % 2 === 0 });
    for (let input = 0; input < 80 && !screen.exited; input++) {
      screen.press(pick(dice, [...'fxnmcibt123', 'enter', 'up', 'right', 'down', 'left', 'escape']));
      if (input % 4 === 0) meddle(screen, dice);
    }
    expect(restored(descent, state).known).toEqual(state.known);
  }
});

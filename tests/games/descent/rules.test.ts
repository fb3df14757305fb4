import { descent } from '../../../src/games/descent/index.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import { restored } from '../../support/host.ts';
import { cellOf, drawn, ladder } from './floors.ts';
import { must } from './runs.ts';

const report = (state: State) => descent.words.report(descent.view(state)) as any;
const place = (state: State, name: string) => report(state).places[cellOf(state, name)];
const play = (state: State, ...commands: string[]) => commands.flatMap((command) => must(state, command));
const results = (state: State, ...commands: string[]) =>
  play(state, ...commands).flatMap((event) => (event.type === 'shot' ? [event.result] : []));
const codeOf = (state: State, command: string) => (descent.rules.apply(state, command) as any).code;

test('the view holds what the contract names', () => {
  const state = ladder('@oMoG');
  expect(report(state)).toMatchObject({
    ...{ floor: 2, rows: 3, cols: 5, row: 1, col: 0, hearts: 3, arrows: 5, gems: 0, relics: [], vows: [] },
    kinds: [
      { kind: 'monster', left: 1 },
      { kind: 'grabber', left: 1 },
    ],
  });
  expect(place(state, 'A2')).toMatchObject({ row: 1, col: 0, exits: ['north', 'east', 'south'], slain: null });
  expect([place(state, 'A2').clues, place(state, 'B2').clues]).toEqual([{ monster: 1, grabber: 0 }, null]);
  expect(play(state, 'shoot east 2')).toEqual([{ type: 'shot', distance: 2, result: 'wound' }]);
  play(state, 'shoot east 2');
  expect([place(state, 'A2').clues, place(state, 'C2').slain]).toEqual([{ monster: 0, grabber: 0 }, 'monster']);
});

test('a step into harm costs a heart, shows the culprit and puts you back', () => {
  const state = ladder('@ooZ');
  expect(play(state, 'move east')).toEqual([
    { type: 'hurt', row: 1, col: 1, culprits: [{ kind: 'gazer', row: 1, col: 3 }], hearts: 1 },
  ]);
  expect(report(state)).toMatchObject({ col: 0, hearts: 2 });
  expect([place(state, 'B2').clues, place(state, 'D2').seen]).toEqual([null, 'gazer']);
  expect(play(state, 'move east', 'move east').at(-1)).toEqual({ type: 'died' });
  expect(descent.rules.outcome(state)).toBe('lost');
});

describe('what kills', () => {
  test('an arrow passes over all that is short of its distance, and a pit cannot be killed', () => {
    expect(results(ladder('@MPoG'), 'shoot east 2', 'shoot east 3', 'shoot east 4')).toEqual(['miss', 'miss', 'kill']);
  });

  test('a shellback needs distance 2, and a shot from 1 tells nothing of it', () => {
    const state = ladder('o@So');
    expect(results(state, 'shoot east 1')).toEqual(['miss']);
    expect(place(state, 'C2')).toMatchObject({ seen: null, ruledOut: [] });
    expect(results(state, 'move west', 'shoot east 2')).toEqual(['kill']);
  });

  test('a dodger needs a bend', () => {
    const state = drawn('o-D-o\n| | |\n@-o-o');
    expect(results(state, 'move east', 'shoot north 1', 'move west', 'shoot north 1')).toEqual(['miss', 'kill']);
  });

  test('the queen dies last', () => {
    expect(results(ladder('@oSoQ'), 'shoot east 4', 'shoot east 2', 'shoot east 4')).toEqual(['miss', 'kill', 'kill']);
  });

  test('the colossus needs three distances', () => {
    const shots = ['shoot east 4', 'shoot east 4', 'move east', 'shoot east 3', 'move east', 'shoot east 2'];
    expect(results(ladder('@oooC'), ...shots)).toEqual(['wound', 'miss', 'wound', 'kill']);
  });

  test('the hydra needs three passages', () => {
    const state = ladder('@ooY');
    const shots = ['shoot east 3', 'move east', 'shoot east 2', 'move west', 'shoot north 3', 'shoot south 3'];
    expect(results(state, ...shots)).toEqual(['wound', 'miss', 'wound', 'kill']);
  });
});

test('smoke hides the other clues until the fumer is dead', () => {
  const state = ladder('P@oFoM');
  expect(place(state, 'B2').clues).toEqual({ monster: null, pit: null, fumer: 1 });
  play(state, 'shoot east 2');
  expect(place(state, 'B2').clues).toEqual({ monster: 0, pit: 1, fumer: 0 });
});

test('a shot from an empty quiver costs a heart, and still kills', () => {
  const state = ladder('@oS');
  play(state, 'shoot east 1', 'shoot east 1', 'shoot east 1');
  expect(results(state, 'shoot east 2')).toEqual(['kill']);
  expect(report(state)).toMatchObject({ arrows: 0, hearts: 2, cleared: true });
});

describe('the stairs', () => {
  test('open with the last kill, and spare arrows carry over', () => {
    const state = ladder('@oS', { depth: 1 });
    expect([codeOf(state, 'descend 1'), codeOf(state, 'buy heart')]).toEqual(['beasts-left', 'beasts-left']);
    play(state, 'shoot east 2');
    const { ways, offers } = report(state);
    expect([ways.length, new Set(offers.map(({ relic }: any) => relic)).size]).toEqual([2, 3]);
    expect(ways[1]).toMatchObject({ knots: ways[0].knots + 1, pay: 2 * ways[0].pay });
    play(state, 'descend 1');
    const { kinds, arrows } = report(state);
    const hits = kinds.map(({ kind, left }: any) => left * ({ monster: 2, pit: 0 }[kind as string] ?? 1));
    expect([kinds.map(({ kind }: any) => kind), arrows]).toEqual([ways[0].kinds, 2 + hits[0] + hits[1]]);
  });

  test('sell one relic, to whoever can pay', () => {
    const state = ladder('@oS');
    play(state, 'shoot east 2');
    const [first, second] = report(state).offers;
    state.known.gems = first.price - 1;
    expect(codeOf(state, `buy ${first.relic}`)).toBe('too-dear');
    state.known.gems = 1000;
    play(state, `buy ${first.relic}`);
    expect(report(state)).toMatchObject({ gems: 1000 - first.price, relics: [first.relic] });
    expect(codeOf(state, `buy ${second.relic}`)).toBe('not-offered');
  });

  test.each([
    [[], 22],
    [['shoot east 1'], 6],
    [['move east', 'move east', 'move west'], 6],
  ])('after %j the floor pays %d', (mistake, gems) => {
    const state = ladder('@oS');
    play(state, ...mistake, 'shoot east 2');
    expect(state.known.gems).toBe(gems);
  });

  test('of two chests, one pays and the other hurts', () => {
    const state = ladder('P@oS');
    state.secrets.trove = { cave: cellOf(state, 'C2'), bait: cellOf(state, 'A2') };
    expect(place(state, 'C2').treasure).toBeNull();
    play(state, 'shoot east 2');
    expect([place(state, 'A2').treasure, place(state, 'C2').treasure]).toEqual(['chest', 'chest']);
    expect(play(state, 'move west', 'move east').map(({ type }) => type)).toEqual(['hurt', 'moved', 'gems']);
  });
});

describe('vows', () => {
  test('hush leaves tunnels with no clue', () => {
    const state = ladder('@oM', { vows: ['hush'] });
    play(state, 'move north');
    expect([place(state, 'A2').clues, place(state, 'A1').clues]).toEqual([{ monster: 1 }, { monster: null }]);
  });

  test('under doubt neither the totals nor the quiver tell how many there are', () => {
    const [few, many] = [ladder('@oSooo', { vows: ['doubt'] }), ladder('@oSoSS', { vows: ['doubt'] })];
    expect(report(few)).toEqual(report(many));
    play(many, 'shoot east 2', 'shoot east 4', 'shoot east 5');
    expect(report(many)).toMatchObject({ cleared: true, arrows: 2, hearts: 3, gems: 22 + 17 });
  });

  test('thrift sets the spare arrows aside until the floor is cleared', () => {
    const state = ladder('@oS', { vows: ['thrift'] });
    expect(state.known.arrows).toBe(1);
    play(state, 'shoot east 2');
    expect(state.known.arrows).toBe(2);
  });

  test('they are sworn and renounced only at the stairs', () => {
    const state = ladder('@oS', { depth: 1, vows: ['thrift'] });
    expect(codeOf(state, 'vow hush')).toBe('no-stairs');
    play(state, 'shoot east 2', 'vow hush', 'renounce thrift', 'descend 1');
    expect(report(state).vows).toEqual(['hush']);
  });
});

test('marks are saved with the run', () => {
  const state = ladder('@oMoP');
  play(state, 'mark monster c2', 'mark no-pit d2', 'mark safe b1 c1', 'mark none c1');
  const back = restored(descent, state);
  expect(['C2', 'D2', 'B1', 'C1'].map((name) => place(back, name).marks)).toEqual([
    ['monster'],
    ['no-pit'],
    ['safe'],
    [],
  ]);
  expect(['a1', 'a2', 'z9'].map((name) => codeOf(state, `mark safe ${name}`))).toEqual([
    'tunnel',
    'visited',
    'bad-place',
  ]);
});

test('a floor with a hint scores 50 less', () => {
  const [alone, helped] = [ladder('@oS'), ladder('@oS')];
  play(alone, 'shoot east 2');
  play(helped, 'hinted shoot east 2');
  expect(descent.rules.score(alone) - descent.rules.score(helped)).toBe(50);
});

test.each<[string, (state: State) => unknown]>([
  ['a passage that leads one way', ({ known }) => (known.floor.maze.exits[0] = 2)],
  ['a player off the visited ground', ({ known }) => (known.floor.at = 0)],
  ['a hazard in no cave', ({ secrets }) => (secrets.living[0] = 1 << 20)],
  ['a kind with no total', ({ known }) => known.floor.left.pop()],
  ['a cleared floor with no stairs', ({ known }) => (known.floor.isCleared = true)],
])('a save with %s is refused', (_, damage) => {
  const state = ladder('@oM');
  damage(state);
  expect(() => restored(descent, state)).toThrow();
});

import { jest } from '@jest/globals';
import { triumphBanner } from '../../src/engine/triumph.ts';
import { listRuns } from '../../src/host/library.ts';
import { playing, type FakeScreen } from '../support/screen.ts';
import { standIn } from '../support/stand-in.ts';

const plain = standIn();
const game: typeof plain = {
  ...plain,
  whereabouts: ({ at }) => `pace ${at} of the long hall`,
  scenery: {
    ...plain.scenery,
    dress(view) {
      const dressing = plain.scenery.dress(view);
      const banner = view.at === 5 ? triumphBanner({ what: 'Five paces.', points: 50 }) : [];
      return { ...dressing, panels: { ...dressing.panels, banner } };
    },
  },
};

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const save = (screen: FakeScreen, name = '') => screen.press('escape', 'v').type(name).press('enter');
const names = (screen: FakeScreen) => listRuns(screen.app.host.home, () => {}).flatMap((run) => run.save ?? []);
const squeezed = (text: string) => text.replace(/[\s▸]/g, '');

describe('named saves', () => {
  test('Load stands beside Save, and only in a game that has saves', () => {
    const screen = playing(game).press('escape');
    expect(screen.find('Load a save').y).toBe(screen.find('Save under a name').y + 1);
    expect(screen.press('b').text).toContain('has no saves yet');
    expect(playing({ ...game, namedSaves: false }).press('escape').text).not.toContain('Load');
  });

  test('the default name says where the run stands, and never replaces a save', () => {
    const screen = save(save(playing(game).press('d', 'd')));
    const name = `${game.title}, pace 2 of the long hall`;
    expect(names(screen).sort()).toEqual([name, `${name} (2)`]);
  });

  test('loading goes back to the save, and keeps the run that was left', () => {
    const screen = save(playing(game).press('d'), 'early').press('d', 'd');
    const left = screen.app.session!.id;
    expect(screen.press('escape', 'b').text).toContain('Pace 1 of the long hall');
    expect(screen.press('enter').run.view).toMatchObject({ at: 1 });
    expect([...screen.app.session!.marks]).toEqual(['loaded-save']);
    expect(listRuns(screen.app.host.home, () => {}).find(({ id }) => id === left)).toMatchObject({ steps: 3 });
  });

  test('the end screen offers the saves too', () => {
    const screen = save(playing(game, { values: { length: '3' } }), 'start').press('d', 'd');
    jest.advanceTimersByTime(1000);
    expect(screen.press('b', 'enter').run).toMatchObject({ outcome: 'playing', step: 0 });
  });

  test.each([72, 80, 160])('neither list cuts off a name, a place or a seed, %i columns wide', (width) => {
    const [name, seed] = [`${'a long name '.repeat(15)}ends`, `${'seed'.repeat(12)}!`];
    const screen = save(playing(game, { seed, width, height: 20 }).press('d', 'd', 'd'), name);
    const load = screen.press('escape', 'b').text;
    const runs = screen.press('escape', 'escape', 't', 'r').text;
    for (const list of [load, runs])
      for (const part of [name, seed, 'ace 3 of the long hall']) expect(squeezed(list)).toContain(squeezed(part));
  });

  test('a long list scrolls by whole saves, to either end', () => {
    const screen = playing(game);
    for (let pace = 0; pace < 12; pace++) save(screen.press('d'));
    const selected = () => screen.lines.findIndex((line) => line.includes('▸'));
    screen.press('escape', 'b');
    const seen = new Set();
    for (let press = 0; press < 12; press++, screen.press('down')) {
      const pace = /pace (\d+)/.exec(screen.lines[selected()]!)![1];
      expect(screen.lines[selected() + 1]).toContain(`Pace ${pace} `);
      seen.add(pace);
    }
    expect(seen.size).toBe(12);
  });
});

describe('a victory', () => {
  const atBanner = () => playing(game).press('d', 'd', 'd', 'd', 'd');

  test('has a banner, which goes with its moment and leaves nothing behind', () => {
    const screen = atBanner();
    expect(screen.text).toMatch(/V I C T O R Y.*Five paces\..*\+50 points/s);
    expect(screen.text).toContain('@');
    expect(screen.press('d').text).not.toMatch(/V I C|[║═]/);
  });

  test('outlasts the keys that won it, and a later key waves it away', () => {
    const screen = atBanner().press('g');
    expect(screen.text).toContain('V I C T O R Y');
    jest.advanceTimersByTime(1000);
    expect(screen.press('g').text).not.toContain('V I C T O R Y');
  });

  test('opens an earned sequel by one key, unless the run is not scored', () => {
    const earned = { name: 'longer', values: { length: '77' } };
    const ended = (mark?: string) => {
      const screen = playing(
        { ...game, sequel: { id: game.id, pitch: 'Walk on.', earned } },
        { values: { length: '3' } },
      );
      if (mark) screen.app.session!.mark(mark);
      screen.press('d', 'd');
      jest.advanceTimersByTime(1000);
      return screen;
    };
    expect(ended().press('g').text).toMatch(/Length +77/);
    expect(ended().text).toMatch(/Walk on\.[^]*g longer/);
    expect(ended('bot').text).not.toMatch(/Walk on|longer/);
  });

  test('over the whole game has the same banner, and a loss has none', () => {
    const screen = playing(game, { values: { length: '3' } }).press('d', 'd');
    expect(screen.text).toMatch(/V I C T O R Y.*The far end!/s);
    jest.advanceTimersByTime(1000);
    expect(screen.press('left').text).not.toContain('V I C T O R Y');
    const rules = { ...game.rules, outcome: ({ at }: any) => (at > 0 ? 'lost' : 'playing') } as typeof game.rules;
    const lost = playing({ ...game, rules }).press('d').text;
    expect(lost).toContain('The far end!');
    expect(lost).not.toContain('V I C T O R Y');
  });
});

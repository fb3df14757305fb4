import { jest } from '@jest/globals';
import type { Game } from '../../src/engine/game.ts';
import { loadGames } from '../../src/games/index.ts';
import { dailySeed } from '../../src/host/days.ts';
import type { Host } from '../../src/host/host.ts';
import { begin } from '../../src/host/launch.ts';
import type { Session } from '../../src/host/session.ts';
import { shareOf } from '../../src/host/share.ts';
import { randomBot } from '../../src/host/sim.ts';
import { hostOf, startOf } from '../support/host.ts';
import { dungeon } from '../support/program.ts';
import { FakeScreen, type Rigging } from '../support/screen.ts';

const GAMES = await loadGames();
const [play, descent] = GAMES as [Game, Game];
const title = (host: Host, rigging?: Rigging) => new FakeScreen(host, (app) => app.go.title(), rigging);

function played(session: Session, how: 'well' | 'badly'): Session {
  const bot = how === 'well' ? session.game.bot() : randomBot(session.game, 'title');
  while (session.run.outcome === 'playing') session.play(session.run.ask(bot).command);
  return session;
}

const daily = (host: Host, game: Game) => begin(host, game, startOf(game, {}, dailySeed()));

beforeEach(() => void jest.useFakeTimers({ now: new Date('2026-03-02T12:00Z') }));
afterEach(() => void jest.useRealTimers());

test('a newcomer is told where to start, and Enter starts there', () => {
  const host = hostOf(...GAMES);
  const screen = title(host);
  expect(screen.text).toMatch(/▸ t Tutorial +Start here!/);
  expect([...screen.press('enter').app.session!.marks]).toEqual(['tutorial']);
  screen.app.close();
  expect(title(host).text).not.toContain('Start here');
  expect(title(host).text).toContain('▸ c Continue');
});

test.each([
  [72, 20],
  [80, 24],
  [160, 48],
])('at %ix%i every entry is in sight, and the arrows reach each in turn', (width, height) => {
  const host = hostOf(...GAMES);
  daily(host, play).close();
  const screen = title(host, { width, height });
  const reached = Array.from({ length: 15 }, () => {
    const [, key] = /▸ (\w) /.exec(screen.text)!;
    screen.press(key === 'h' ? 'right' : 'down');
    return key;
  });
  expect(reached.join('')).toBe('c12tmn3456rhoeq');
  expect(screen.click('Records').text).toMatch(/Dungeon Master.*Garden.*are left out\./s);
});

test('a daily is begun, gone on with, shared and retried from the title, which keeps the streak', () => {
  const host = hostOf(...GAMES);
  jest.setSystemTime(new Date('2026-03-01T23:00Z'));
  daily(host, play).close();
  jest.setSystemTime(new Date('2026-03-02T01:00Z'));
  const screen = title(host);
  expect(screen.text).toMatch(/streak: 1 day\b.*Master +Not tried yet.*Descent +Not tried yet/s);

  const first = screen.press('n').app.session!;
  screen.app.go.title();
  expect(screen.press('up').text).toMatch(/streak: 2 days.*Descent +Begun/s);
  const resumed = screen.press('n').app.session!;
  expect([resumed.id, resumed.start.seed, [...resumed.marks]]).toEqual([first.id, 'daily-2026-03-02', ['daily']]);

  const { score } = played(resumed, 'badly').run;
  screen.app.update();
  jest.advanceTimersByTime(1000);
  expect(screen.text).toMatch(/Daily streak 2.*c share.*p web page/s);
  const lines = shareOf(resumed);
  expect(
    screen
      .press('c')
      .lines.slice(3, 7)
      .map((line) => line.trimEnd()),
  ).toEqual(lines);

  expect(screen.press('escape', 't').text).toContain(`Lost with ${score} points`);
  expect(screen.press('n', 'c').lines[4]!.trimEnd()).toBe(lines[1]);
  expect([...screen.press('escape', 'n', 'r').app.session!.marks]).toEqual(['daily', 'retry']);
  expect(screen.text).toContain('This is a retry');
});

test.each([
  [play, 'well', /^Out alive in \d+ steps, with \d+ of \d+ arrows on target$/],
  [play, 'badly', /^Eaten after \d+ steps?(, with \d+ of \d+ arrows? on target)?$/],
  [descent, 'badly', /^×·{7} Fell on floor 1 of 8, 0 flawless$/],
] as const)('what is shared names no place, beast or relic (%#)', (game, how, line) => {
  const session = played(daily(hostOf(game), game), how);
  session.close();
  expect(shareOf(session)[1]).toMatch(line);
});

test("Descent's line has a mark for each floor", () => {
  const brag = (outcome: string, ...mistakes: number[]) =>
    descent.daily!.brag({ outcome, cleared: mistakes.map((made) => ({ mistakes: made })), floor: { depth: 5 } });
  expect([brag('lost', 0, 0, 2, 0), brag('won', 0, 0, 0, 0, 0, 0, 0, 1)]).toEqual([
    '●●○●×··· Fell on floor 5 of 8, 3 flawless',
    '●●●●●●●○ Through all 8 floors, 7 flawless',
  ]);
});

test('a title that was opened before midnight spends no first try of the new day unasked', () => {
  const host = hostOf(...GAMES);
  played(daily(host, play), 'badly').close();
  const [idle, asking] = [title(host), title(host).press('m')];
  jest.setSystemTime(new Date('2026-03-03T00:01Z'));
  expect(idle.press('m').text).toMatch(/Master +Not tried yet/);
  expect([idle.app.session, asking.press('r').app.session!.start.seed]).toEqual([undefined, 'daily-2026-03-02']);
});

test('settings that share a maze or its floors share a first try, and other sizes do not', () => {
  const host = hostOf(...GAMES);
  const tries: [Game, Record<string, string>][] = [
    [play, { preset: 'normal', difficulty: '7' }],
    [play, {}],
    [play, { preset: 'easy' }],
    [descent, { floor: '2' }],
    [descent, { rank: '2' }],
  ];
  const retries = tries.map(([game, values]) =>
    begin(host, game, startOf(game, values, dailySeed())).marks.has('retry'),
  );
  expect(retries).toEqual([false, true, false, false, true]);
});

test('the scores keep the dailies apart, behind Tab', () => {
  const host = hostOf(...GAMES);
  for (const session of [daily(host, play), begin(host, play, startOf(play))]) played(session, 'badly').close();
  const screen = title(host).press('h');
  expect(screen.text).not.toContain('2026-03-02, normal');
  expect(screen.press('tab').text).toMatch(/Daily scores +table 1 of 1.*daily 2026-03-02, normal/s);
});

test('in text and over JSON a finished daily ends with its lines to share, and a second is marked', () => {
  const commands = dungeon('play --daily --bot --json').objects().slice(1);
  const input = commands.map(({ command }) => `${command}\n`).join('');
  const { home, objects } = dungeon('play --daily --json', { input });
  expect(objects().at(-1).share[2]).toMatch(/^\d+ points, first try, no hints$/);
  expect(dungeon('play --daily', { home, input })).toMatchObject({
    stdout: expect.stringMatching(/\n\d+ points, on a retry, no hints\nYour turn: dungeon play /),
    stderr: expect.stringContaining('This is a retry'),
  });
  expect(dungeon('scores', { home }).stdout).toMatch(
    /^Dungeon Master: daily [\d-]+, normal\n.*\n1 .* daily\n- .* daily, retry\n/,
  );
});

// What the title screen lists, in the order that a newcomer should read it.
import type { Game } from '../engine/game.ts';
import type { Label, Role } from '../engine/scene.ts';
import { label } from '../engine/widgets.ts';
import { daysPlayed, readDailies } from '../host/daily.ts';
import { streakOf, today } from '../host/days.ts';
import { findGame } from '../host/host.ts';
import { hasRuns, isOpen, latestRun } from '../host/library.ts';
import { resume } from '../host/resume.ts';
import { count } from '../strings/prose.ts';
import { clipped } from '../strings/width.ts';
import type { App } from './app.ts';
import { BrowserScreen } from './browser.ts';
import { RecordsScreen } from './records.ts';
import { ScoresScreen } from './scores.ts';
import { startWith } from './setup.ts';
import { offerOf } from './today.ts';

/** Continue looks no further back than this, so that the title is as quick with a thousand runs as with none. */
const RECENT = 25;
/** None that moves, since a slip would begin a first try. */
const DAILY_KEYS = 'mn';

export interface Entry {
  key: string;
  name: string;
  role?: Role;
  pitch?: Label;
  run(): void;
}

export interface Section {
  heading?: string;
  /** At the right end of the heading. */
  note?: string;
  entries: Entry[];
}

function openings(app: App): Entry[] {
  const { host, go } = app;
  const last = latestRun(host.home, isOpen, { depth: RECENT });
  const game = last && findGame(host, last.game);
  if (!last || !game) return [];
  const pitch = label(`${game.title}, seed ${clipped(last.seed, 16)}, ${count(last.score, 'point')}`);
  return [{ key: 'c', name: 'Continue', role: 'good', pitch, run: () => go.play(resume(host, last.path)) }];
}

function lessons(app: App, isNew: boolean): Entry[] {
  return app.host.games.flatMap((game) =>
    (game.setup.extras ?? []).map(({ title, pitch, values }) => ({
      key: title[0]!.toLowerCase(),
      name: title,
      role: isNew ? 'good' : 'text',
      pitch: isNew ? label(`Start here! ${pitch}`, 'good') : label(pitch),
      run: () => startWith(app, game, values),
    })),
  );
}

function dailySection(app: App, games: readonly Game[]): Section {
  const dailies = readDailies(app.host.home);
  const streak = streakOf(daysPlayed(dailies)).current;
  const shownOn = today();
  const entries = games.map((game, at): Entry => {
    const offer = offerOf(app, game, dailies);
    // Past midnight what is shown is of yesterday, so it is shown afresh before anything is begun.
    const run = (): void => (today() === shownOn ? offer.run() : app.go.title());
    return { key: DAILY_KEYS[at] ?? '', name: game.title, role: 'treasure', pitch: offer.status, run };
  });
  return { heading: "Today's dailies: only the first try counts", note: `streak: ${count(streak, 'day')}`, entries };
}

/** The screens that are not games. They share one row. */
export function titleLinks(app: App): Entry[] {
  return [
    { key: 'r', name: 'Runs', run: () => app.push(new BrowserScreen(app)) },
    { key: 'h', name: 'Scores', run: () => app.push(new ScoresScreen(app)) },
    { key: 'o', name: 'Records', run: () => app.push(new RecordsScreen(app)) },
    { key: 'e', name: 'Settings', run: () => app.go.settings() },
    { key: 'q', name: 'Quit', run: () => app.exit() },
  ];
}

export function titleSections(app: App): Section[] {
  const { games, home } = app.host;
  const isNew = !hasRuns(home);
  const gameEntry = (game: Game): Entry => ({
    key: `${games.indexOf(game) + 1}`,
    name: game.title,
    role: 'title',
    pitch: label(game.pitch),
    run: () => app.go.setup(game),
  });
  // Reading a game's daily would load the game.
  const leading = games.filter((game) => 'daily' in game);
  const others = games.filter((game) => !leading.includes(game));
  const [main, tutorials] = [leading.map(gameEntry), lessons(app, isNew)];
  const sections = [
    { entries: isNew ? [...tutorials, ...main] : [...openings(app), ...main, ...tutorials] },
    dailySection(app, leading),
    { heading: 'More games', entries: others.map(gameEntry) },
  ];
  return sections.filter(({ entries }) => entries.length > 0);
}

// What the title screen offers of today's dailies.
import type { Game } from '../engine/game.ts';
import type { Label } from '../engine/scene.ts';
import { label } from '../engine/widgets.ts';
import { isFirstTry, isSpoiledBy, openFirstTry, type Dailies, type Puzzle, type Try } from '../host/daily.ts';
import { dailySeed } from '../host/days.ts';
import { resume } from '../host/resume.ts';
import { fileOf, optionsOf } from '../host/scores.ts';
import { setupContext } from '../host/setup-context.ts';
import { shareLines } from '../host/share.ts';
import { count } from '../strings/prose.ts';
import type { App } from './app.ts';
import { MenuPopup } from './popups/menu.ts';
import { startWith } from './setup.ts';
import { shareItem } from './share.ts';

/** How a game's daily stands, and what choosing it does. Everyone gets its default settings. */
export function offerOf(app: App, game: Game, dailies: Dailies): { status: Label; run(): void } {
  const { host, go } = app;
  const seed = dailySeed();
  // Asking a game for its settings loads it, so that waits until there is a try to compare them with.
  const start = (): Puzzle => ({ seed, options: game.setup.resolve({}, setupContext(0)).options });
  const isOnIt = (one: Try): boolean => one.game === game.id && one.seed === seed && isSpoiledBy(game, start(), one);
  const first = dailies.scores.find((one) => isFirstTry(one) && isOnIt(one));
  const tried = dailies.tries.find(isOnIt);
  const play = (): void => startWith(app, game, { seed });
  const retry = { label: 'Play it again, as a retry', key: 'r', run: play };

  if (first) {
    const isWon = first.outcome === 'won';
    const items = [
      shareItem(app, () => shareLines(game, optionsOf(game, first), first, dailies)),
      { label: 'Watch the replay', key: 'v', run: () => go.replay(fileOf(host.home, first)) },
      retry,
    ];
    const intro = [['Only the first try counts. A new one comes at midnight UTC.'], []];
    return {
      status: label(
        `${isWon ? 'Won' : 'Lost'} with ${count(first.score, 'point')}. Share it, or retry`,
        isWon ? 'good' : 'dim',
      ),
      run: () => app.push(new MenuPopup(app, { title: `Today's ${game.title}`, intro, items })),
    };
  }
  return {
    status: tried
      ? label(isFirstTry(tried) ? 'Begun: go on with it' : 'Seen already, so it is a retry', 'warn')
      : label('Not tried yet'),
    run() {
      const open = openFirstTry(host.home, game, start());
      if (open) go.play(resume(host, open.path));
      else play();
    },
  };
}

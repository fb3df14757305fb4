import { readTape } from '../recording/read.ts';
import type { App, Routes } from './app.ts';
import { PlayScreen } from './play/play.ts';
import { SettingsScreen } from './settings.ts';
import { SetupScreen } from './setup.ts';
import { TitleScreen } from './title.ts';
import { ViewerScreen } from './viewer.ts';

export function routes(app: App): Routes {
  return {
    title() {
      app.clear();
      app.push(new TitleScreen(app));
    },
    setup: (game, values = {}) => app.push(new SetupScreen(app, game, values)),
    play(session, watching = false) {
      app.clear();
      app.session = session;
      app.push(new PlayScreen(app, session, watching));
    },
    replay: (path, step) => app.push(new ViewerScreen(app, readTape(path), { step })),
    settings: (game) => app.push(new SettingsScreen(app, game)),
  };
}

import type { MenuItem } from '../../engine/controls.ts';
import { replaceFile } from '../../files/write.ts';
import { shortPath } from '../../host/home.ts';
import { keepsakePath } from '../../host/library.ts';
import type { Tape } from '../../recording/tape.ts';
import type { App } from '../app.ts';
import { pageOf } from './page.ts';
import { presentationFor } from './presentation.ts';

function savePage(app: App, tape: Tape): void {
  const { flags, settings, host } = app;
  const progress = app.progress();
  const pieces = Array.from(pageOf(tape, presentationFor(settings.theme, flags)), ([text, done]) => {
    progress('making the page', done);
    return text;
  });
  const path = keepsakePath(host.home, 'pages', tape.header.id, '.html');
  replaceFile(path, pieces.join(''));
  app.tell('Web page saved', [
    shortPath(path),
    '',
    'This one file plays the run in any browser, with no network.',
    ...(tape.marks.has('daily') ? ['It spoils the daily: send it to those who have played.'] : []),
  ]);
}

/** The offer that every screen of a stored run makes alike. */
export function pageItem(app: App, tapeOf: () => Tape): MenuItem {
  return { label: 'Save the replay as a web page', key: 'p', run: () => savePage(app, tapeOf()) };
}

import { join } from 'node:path';
import type { MenuItem } from '../../engine/controls.ts';
import { replaceFile } from '../../files/write.ts';
import { shortPath } from '../../host/home.ts';
import type { Tape } from '../../recording/tape.ts';
import { wantsColour } from '../../terminal/terminal.ts';
import type { App } from '../app.ts';
import { pageOf } from './page.ts';

function savePage(app: App, tape: Tape): void {
  const { flags, settings, host } = app;
  const presentation = { theme: settings.theme, colour: wantsColour(process.env, flags), unicode: !flags.ascii };
  const progress = app.progress();
  const pieces = Array.from(pageOf(tape, { ...presentation, speed: 1 }), ([text, done]) => {
    progress('making the page', done);
    return text;
  });
  const path = join(host.home.folder, 'pages', `${tape.header.id.replace(/[^\w-]/g, '_')}.html`);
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

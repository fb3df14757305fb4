import type { Menu, MenuItem } from '../../engine/controls.ts';
import type { Game } from '../../engine/game.ts';
import type { Row } from '../../engine/scene.ts';
import { label, rowsOf } from '../../engine/widgets.ts';
import { freshSeed } from '../../host/invocation.ts';
import { begin } from '../../host/launch.ts';
import type { Session } from '../../host/session.ts';
import { quoted } from '../../strings/prose.ts';
import type { App } from '../app.ts';
import { confirmation } from '../popups/menu.ts';
import { PagePopup, paragraphs } from '../popups/page.ts';
import { TypingPopup } from '../popups/typing.ts';
import { SavesScreen } from '../saves.ts';
import { startWith } from '../setup.ts';
import { helpRows } from './key-hints.ts';

/** The ways to another run, which the game's menu and the end screen share. */
export function anotherRun(app: App, { game, start, marks }: Session, watching: boolean): MenuItem[] {
  const play = (seed: string, earned: string[]): void => {
    const launch = { marks: watching ? ['bot'] : earned, progress: app.progress() };
    app.go.play(begin(app.host, game, { ...start, seed }, launch), watching);
  };
  return [
    marks.has('tutorial')
      ? { label: `A real ${game.place}`, key: 'n', run: () => startWith(app, game, { name: start.name }) }
      : { label: `New ${game.place} with these settings`, key: 'n', run: () => play(freshSeed(), []) },
    { label: `Restart the same ${game.place}`, key: 'r', run: () => play(start.seed, ['retry']) },
    { label: 'New game with other settings', key: 'o', run: () => app.go.setup(game, { name: start.name }) },
  ];
}

export function waysOut(app: App): MenuItem[] {
  return [
    { label: 'Title screen', key: 't', run: () => app.go.title() },
    { label: 'Quit', key: 'q', run: () => app.exit() },
  ];
}

export function loadItems(app: App, game: Game): MenuItem[] {
  return game.namedSaves ? [{ label: 'Load a save', key: 'b', run: () => app.push(new SavesScreen(app, game)) }] : [];
}

function askToSave(app: App, session: Session, say: (text: string) => void): void {
  const save = (name: string): void => {
    session.saveAs(name);
    say(`Saved as ${quoted(name)}.`);
  };
  const done = (name: string): void => {
    if (!session.hasSave(name)) return save(name);
    app.push(confirmation(app, `There is already a save called ${quoted(name)}. Overwrite it?`, () => save(name)));
  };
  const suggestion = session.freeSaveName();
  app.push(new TypingPopup(app, { title: 'Save', question: 'A name for this save:', suggestion, done }));
}

export function gameMenu(app: App, session: Session, watching: boolean, say: (text: string) => void): Menu {
  const { game, run } = session;
  const page = (title: string, rows: Row[], atEnd = false): void => app.push(new PagePopup(app, title, rows, atEnd));
  const askingFirst = (item: MenuItem): MenuItem => {
    const question = `${String(item.label)}? This run stays saved, and Runs on the title screen resumes it.`;
    return { ...item, run: () => app.push(confirmation(app, question, item.run)) };
  };
  return {
    title: 'Menu',
    intro: [[label('This run is saved as you play.', 'dim')]],
    items: [
      { label: 'Back to the game', run: () => {} },
      ...(game.namedSaves ? [{ label: 'Save under a name', key: 'v', run: () => askToSave(app, session, say) }] : []),
      ...loadItems(app, game),
      ...anotherRun(app, session, watching).map(askingFirst),
      { label: 'Player stats', key: 'p', run: () => page('Player stats', rowsOf(game.words.status(run.view))) },
      { label: 'Message log', key: 'l', run: () => page('Message log', rowsOf(run.scene.log), true) },
      { label: 'About: how to play', key: 'a', run: () => page(`About ${game.title}`, paragraphs(game.about)) },
      { label: 'Keys', key: 'k', run: () => page('Keys', helpRows(game, app.keymap(game))) },
      { label: 'Settings', key: 'e', run: () => app.go.settings(game) },
      ...waysOut(app),
    ],
  };
}

export function quitMenu(app: App, key = 'q'): Menu {
  return {
    title: 'Quit?',
    asks: 'as-expected',
    intro: [['The run is saved, and you can resume it.'], []],
    items: [
      { label: 'Keep playing', run: () => {} },
      { label: 'Save and quit', key, run: () => app.exit() },
    ],
  };
}

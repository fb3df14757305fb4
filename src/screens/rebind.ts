import type { MenuItem } from '../engine/controls.ts';
import type { Game } from '../engine/game.ts';
import { label } from '../engine/widgets.ts';
import { isBindable, type Bindings } from '../host/keymap.ts';
import { collisionIn } from '../host/settings.ts';
import { capital } from '../strings/prose.ts';
import type { App } from './app.ts';
import { drawKeysLine, drawPopup, keyName } from './draw/chrome.ts';
import { drawRows, wrapRows } from './draw/rows.ts';
import { MenuPopup } from './popups/menu.ts';
import type { Screen } from './screen.ts';

/** Waits for one key. `take` returns what is wrong with it, if anything. */
function keyCatcher(app: App, title: string, take: (key: string) => string | undefined, back: () => void): Screen {
  let problem = '';
  const leave = (): void => {
    app.pop();
    back();
  };
  return {
    isPopup: true,
    steering: 'none',
    takesLetters: true,
    draw(canvas) {
      const rows = wrapRows([['Press the new key.'], [label(problem, 'warn')]], 44);
      drawRows(canvas, drawPopup(canvas, title, 44, rows.length, leave), rows);
      drawKeysLine(canvas, [['Esc', 'back', leave]]);
    },
    key({ name }) {
      problem = name === 'escape' ? '' : (take(name) ?? '');
      if (!problem) leave();
    },
  };
}

/** Lists a game's actions with their keys, and changes the one chosen. */
export function chooseBinding(app: App, game: Game, store: (keys: Bindings) => void, selected = 0): void {
  const { actions } = app.keymap(game);
  const items = actions.map(({ id, setting, keys }, at): MenuItem => {
    const name = capital(id.replaceAll('-', ' '));
    const take = (key: string): string | undefined => {
      if (!isBindable(key)) return 'Arrows, Enter, Esc and Ctrl keys are fixed.';
      const next = { ...app.settings.keys, [setting]: [key] };
      const clash = collisionIn(app.host, next);
      if (!clash) store(next);
      return clash && `${clash}.`;
    };
    return {
      label: [
        name.padEnd(22),
        keys.length > 0 ? label(keys.map(keyName).join(' '), 'accent', true) : label('no key', 'warn'),
      ],
      run: () => app.push(keyCatcher(app, name, take, () => chooseBinding(app, game, store, at))),
    };
  });
  const reset = (): void => {
    store(
      Object.fromEntries(
        Object.entries(app.settings.keys).filter(([name]) => !actions.some(({ setting }) => setting === name)),
      ),
    );
    chooseBinding(app, game, store);
  };
  app.push(
    new MenuPopup(app, {
      title: `Keys of ${game.title}`,
      items: [...items, { label: 'Back to the usual keys', run: reset }],
      selected,
    }),
  );
}

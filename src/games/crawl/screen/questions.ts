import type { Menu, Ui } from '../../../engine/controls.ts';
import { spell, type Command } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';
import { warningAbout } from '../text/warnings.ts';

/** A menu takes the middle of the screen only when there is no fight there to cover. */
export function put(ui: Ui<View>, menu: Menu): void {
  const { foes, threats } = ui.view();
  ui.choose({ aside: foes.length + threats.length > 0, ...menu });
}

/** No is selected first. */
export function confirm(ui: Ui<View>, question: string, yes: () => void): void {
  const items = [
    { label: 'No', key: 'n', run: () => {} },
    { label: 'Yes', key: 'y', run: yes },
  ];
  ui.choose({ title: 'Are you sure?', intro: [[question], []], items, asks: 'suddenly', aside: true });
}

/** Plays a command, after asking if it is foreseen to end badly. `then` runs once it has been played. */
export function attempt(ui: Ui<View>, command: Command, then?: () => void): void {
  const play = (): void => {
    if (ui.send(spell(command)) && ui.view().outcome === 'playing') then?.();
  };
  const warning = warningAbout(ui.view(), command);
  if (warning) confirm(ui, warning, play);
  else play();
}

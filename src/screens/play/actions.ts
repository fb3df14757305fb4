import type { Menu } from '../../engine/controls.ts';
import { label } from '../../engine/widgets.ts';
import { now } from '../../host/clock.ts';
import type { Keymap } from '../../host/keymap.ts';
import { capital } from '../../strings/prose.ts';
import { LET_GO_MS } from '../carry-over.ts';

/** The list that Enter opens, so that arrows, Enter and Esc alone can finish a game. */
export class ActionList {
  private lastChosen?: string;
  private confirmedAt = -Infinity;

  /** The game itself has taken an Enter. */
  noteConfirm(): void {
    this.confirmedAt = now();
  }

  /** A list that keeps `aside` is narrow, so its help goes under it. */
  menu(offered: readonly string[], keymap: Keymap, press: (action: string) => void, aside = false): Menu {
    const actions = [...offered, 'hint'].flatMap((id) => keymap.action(id) ?? []);
    const items = actions.map(({ id, keys, label: name, help, group }) => ({
      label: group ? capital(id.replaceAll('-', ' ')) : [capital(name).padEnd(12), label(aside ? '' : help, 'dim')],
      detail: aside ? [[label(help, 'dim')]] : undefined,
      key: keys[0],
      run: () => {
        this.lastChosen = id;
        press(id);
      },
    }));
    // Starting on the last choice makes Enter, Enter repeat it.
    const last = actions.findIndex(({ id }) => id === this.lastChosen);
    // The Enter that struck a battle's last blow is often still being pressed.
    const asks = now() - this.confirmedAt < LET_GO_MS ? 'suddenly' : undefined;
    return { title: 'Actions', items, selected: Math.max(0, last), asks, aside };
  }
}

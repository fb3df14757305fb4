// Choosing an army. It lies under the field and not over it, so that the village stays in sight.
import type { Mode, Overlay, Press, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, button, label } from '../../../engine/widgets.ts';
import { BUDGET, DEFAULT_ARMY, NO_ARMY, TROOPS, TROOP_KINDS, type Army, type TroopKind } from '../content/troops.ts';
import { VILLAGES } from '../content/villages.ts';
import { armyCommand } from '../rules/commands.ts';
import { costOf } from '../rules/queries/army.ts';
import type { View } from '../rules/view.ts';
import { LETTERS } from '../text/marks.ts';

export class ArmyChooser implements Mode {
  private readonly ui: Ui<View>;
  private army: Army;
  private selected = 0;

  constructor(ui: Ui<View>) {
    this.ui = ui;
    this.army = { ...ui.view().army };
  }

  press({ action = '' }: Press): void {
    const [verb, troop] = action.split(':');
    if (troop) this.selected = TROOP_KINDS.indexOf(troop as TroopKind);
    if (verb === 'north') this.selected = (this.selected + TROOP_KINDS.length - 1) % TROOP_KINDS.length;
    else if (verb === 'south') this.selected = (this.selected + 1) % TROOP_KINDS.length;
    else if (verb === 'west') this.change(-1);
    else if (verb === 'east') this.change(1);
    else if (verb === 'clear') this.army = { ...NO_ARMY };
    else if (verb === 'default') this.army = { ...DEFAULT_ARMY };
    else if (verb === 'confirm' || verb === 'army') this.finish();
  }

  keys(): [string, string][] {
    return [
      ['↑↓', 'troop'],
      ['←→', 'fewer, more'],
      ['Enter', 'take this army'],
    ];
  }

  overlay(): Overlay {
    const purse = label(`  ${this.spare} of ${BUDGET} to spend`, this.spare > 0 ? 'treasure' : 'dim', true);
    const shortcuts = [button('Clear', 'clear'), ' ', button('Default', 'default')];
    return {
      prompt: [
        [label('Your army', 'title', true), purse, GAP, ...shortcuts],
        ...TROOP_KINDS.map((kind, at) => this.rowOf(kind, at === this.selected)),
        [label(VILLAGES[this.ui.view().village.kind].advice, 'accent')],
      ],
    };
  }

  private get spare(): number {
    return BUDGET - costOf(this.army);
  }

  private rowOf(kind: TroopKind, isSelected: boolean): Row {
    const { cost, use } = TROOPS[kind];
    return [
      label(`${isSelected ? '▸' : ' '}${LETTERS[kind]} ${kind.padEnd(10)}`, isSelected ? 'accent' : 'text', isSelected),
      button('-', `west:${kind}`),
      label(`${this.army[kind]} `.padStart(4), this.army[kind] > 0 ? 'hero' : 'faint', true),
      button('+', `east:${kind}`),
      label(` costs ${cost}  `, 'treasure'),
      label(use, isSelected ? 'text' : 'dim'),
    ];
  }

  private change(by: number): void {
    const kind = TROOP_KINDS[this.selected]!;
    const { cost } = TROOPS[kind];
    if (by * cost > this.spare)
      this.ui.say(`One more ${kind} costs ${cost}. Take fewer of something else first.`, 'warn');
    else this.army[kind] = Math.max(0, this.army[kind] + by);
  }

  private finish(): void {
    this.ui.leave();
    this.ui.send(armyCommand(this.army));
  }
}

import type { Action, Controller, Controls, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { DIRECTIONS, STEP, isDirection, type Direction } from '../../../grid/directions.ts';
import { bestLevel } from '../rules/queries/heroes.ts';
import { beside, routeTo, tileHere } from '../rules/queries/land.ts';
import { championLevel } from '../rules/queries/monsters.ts';
import { placeRefusal } from '../rules/queries/refusals.ts';
import type { View } from '../rules/view.ts';
import { championName } from '../text/describe.ts';
import { Combat } from './combat.ts';
import { openMarket } from './market.ts';
import { openParty } from './menus.ts';

const ACTIONS: Action[] = [
  { id: 'party', keys: ['i'], label: 'party', help: 'Stats and inventories: equip and drink' },
  { id: 'market', keys: ['m'], label: 'market', help: 'Buy and sell, at a market' },
  { id: 'fight', keys: ['o'], label: 'fight it out', help: 'Fight on until it is won or a hero is in danger' },
  ...[...'123456789'].map((digit) => ({
    id: `choose-${digit}`,
    keys: [digit],
    label: 'choose',
    help: 'Choose a battle action; so do up and down. Left and right aim',
    group: 'choose',
  })),
];

class Leader implements Controller {
  private readonly ui: Ui<View>;
  private latest?: Combat;

  constructor(ui: Ui<View>) {
    this.ui = ui;
  }

  press({ action = '' }: Press): boolean {
    const { ui, combat } = this;
    const view = ui.view();
    if (action === 'party') openParty(ui, view.party[view.battle?.turn ?? 0]!);
    else if (action === 'market') this.at('buy', () => openMarket(ui, view.party[0]!));
    else if (action === 'fight') this.at('attack', () => combat?.fightOut());
    else if (!combat) {
      if (isDirection(action)) this.step(action);
    } else if (action === 'confirm') combat.act();
    else if (action.startsWith('choose-')) combat.choose(Number(action.at(-1)));
    else if (isDirection(action)) {
      const { x, y } = STEP[action];
      if (x) combat.turnAim(x);
      else combat.turnChoice(y);
    }
    return combat !== undefined;
  }

  click(x: number, y: number): void {
    const { ui, combat } = this;
    const view = ui.view();
    if (combat) return y === 0 ? combat.click(x) : openParty(ui, view.party[x]!);
    const goal = y * view.land.size + x;
    if (goal === view.at) return void this.press({ key: '', action: this.offered()[0] });
    const left = routeTo(view, (cell) => cell === goal)?.directions.map((way) => DIRECTIONS[way]!);
    if (!left) return ui.say('That ground is impassable.', 'warn');
    if (left.length === 1) return this.step(left[0]!);
    ui.auto(() => {
      const direction = left.shift();
      if (!direction || ui.view().battle) return { stop: '' };
      return this.facesChampion(direction) ? { stop: 'You stop at the gate.' } : { command: `move ${direction}` };
    });
  }

  overlay(): Overlay {
    return this.combat?.overlay() ?? {};
  }

  keys(): (string | [string, string])[] {
    if (!this.combat) return ['move', ...this.offered()];
    return [['←→', 'target'], ['↑↓', 'action'], ['Enter', 'do it'], 'fight', 'party'];
  }

  offered(): string[] {
    return tileHere(this.ui.view()) === 'market' ? ['market', 'party'] : ['party'];
  }

  stepped(): void {
    this.combat?.nextTurn();
  }

  private get combat(): Combat | undefined {
    const { battle } = this.ui.view();
    if (battle && this.latest?.battle !== battle) this.latest = new Combat(this.ui, battle);
    return battle ? this.latest : undefined;
  }

  /** Does something only where its verb makes sense, and else says why not. */
  private at(verb: string, then: () => void): void {
    const refusal = placeRefusal(this.ui.view(), verb);
    if (refusal) this.ui.say(refusal.error, 'warn');
    else then();
  }

  private facesChampion(direction: Direction): boolean {
    const view = this.ui.view();
    return view.land.tiles[beside(view, direction)] === 'champion';
  }

  private step(direction: Direction): void {
    const { ui } = this;
    const view = ui.view();
    const go = (): void => void ui.send(`move ${direction}`);
    if (!this.facesChampion(direction)) return go();
    const levels = `is level ${championLevel(view)}, and your best hero is level ${bestLevel(view)}`;
    ui.confirm(`${championName(view)}, ${levels}. There is no fleeing from it. Go in?`, go);
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new Leader(ui) };

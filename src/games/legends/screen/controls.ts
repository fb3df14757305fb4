import type { Action, Controller, Controls, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { STEP, isDirection, type Direction } from '../../../grid/directions.ts';
import { walkAlong } from '../bot/walks.ts';
import { bestLevel } from '../rules/queries/heroes.ts';
import { routeTo, tileHere, tileToward } from '../rules/queries/land.ts';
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

function pressInBattle(combat: Combat, action: string): void {
  if (action === 'confirm') combat.act();
  else if (action.startsWith('choose-')) combat.choose(Number(action.at(-1)));
  else if (action === 'west' || action === 'east') combat.turnAim(STEP[action].x);
  else if (action === 'north' || action === 'south') combat.turnChoice(STEP[action].y);
}

class PartyController implements Controller {
  private readonly ui: Ui<View>;
  private lastCombat?: Combat;

  constructor(ui: Ui<View>) {
    this.ui = ui;
  }

  press({ action = '' }: Press): boolean {
    const { ui, combat } = this;
    const view = ui.view();
    if (action === 'party') openParty(ui, view.party[view.battle?.turn ?? 0]!);
    else if (action === 'market') this.whereAllowed('buy', () => openMarket(ui, view.party[0]!));
    else if (action === 'fight') this.whereAllowed('attack', () => combat?.fightOut());
    else if (combat) pressInBattle(combat, action);
    else if (isDirection(action)) this.step(action);
    return combat !== undefined;
  }

  click(x: number, y: number): void {
    const { ui, combat } = this;
    const view = ui.view();
    if (!combat) this.clickTile(y * view.land.size + x);
    else if (y === 0) combat.click(x);
    else openParty(ui, view.party[x]!);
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

  /** Each battle gets fresh cursors. */
  private get combat(): Combat | undefined {
    const { battle } = this.ui.view();
    if (!battle) return undefined;
    if (this.lastCombat?.battle !== battle) this.lastCombat = new Combat(this.ui, battle);
    return this.lastCombat;
  }

  /** Does something only where its verb makes sense, and else says why not. */
  private whereAllowed(verb: string, then: () => void): void {
    const refusal = placeRefusal(this.ui.view(), verb);
    if (refusal) this.ui.say(refusal.error, 'warn');
    else then();
  }

  private clickTile(goal: number): void {
    const { ui } = this;
    if (goal === ui.view().at) {
      this.press({ key: '', action: this.offered()[0] });
      return;
    }
    const route = routeTo(ui.view(), (cell) => cell === goal);
    if (!route) return ui.say('That ground is impassable.', 'warn');
    if (route.length === 1) return this.step(route[0]!);
    const walk = walkAlong(route);
    ui.auto(() => walk(ui.view()));
  }

  private step(direction: Direction): void {
    const { ui } = this;
    const view = ui.view();
    const go = (): void => void ui.send(`move ${direction}`);
    if (tileToward(view, direction) !== 'champion') return go();
    const levels = `is level ${championLevel(view)}, and your best hero is level ${bestLevel(view)}`;
    ui.confirm(`${championName(view)}, ${levels}. There is no fleeing from it. Go in?`, go);
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new PartyController(ui) };

import type { Action, Controller, Controls, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { STEP, isDirection } from '../../../grid/directions.ts';
import { tileHere } from '../rules/queries/land.ts';
import { encounterAt, offerOf } from '../rules/queries/offers.ts';
import { placeRefusal, whyNotFight } from '../rules/queries/refusals.ts';
import type { View } from '../rules/view.ts';
import { Combat } from './combat.ts';
import { openMarket } from './market.ts';
import { openParty, showPowers } from './menus.ts';
import { openOffer } from './offers.ts';
import { openTravel, placeRow, step, walkTo } from './travel.ts';

const ACTIONS: Action[] = [
  { id: 'party', keys: ['i'], label: 'party', help: 'Stats and inventories: equip, drink and give' },
  { id: 'market', keys: ['m'], label: 'market', help: 'Buy and sell, at a market' },
  { id: 'travel', keys: ['t'], label: 'travel', help: 'List the places of this land, and walk to one' },
  { id: 'choose', keys: ['r'], label: 'choose', help: 'Take a waiting reward, or answer an encounter' },
  { id: 'powers', keys: ['k'], label: 'skills', help: 'What your skills and relics do' },
  { id: 'fight', keys: ['o'], label: 'fight it out', help: 'Fight on until it is won or a hero is in danger' },
  ...[...'123456789'].map((digit) => ({
    id: `choose-${digit}`,
    keys: [digit],
    label: 'choose',
    help: 'Choose a battle action; so do up and down. Left and right aim',
    group: 'choose',
  })),
  ...[...'zxcv'].map((letter, at) => ({
    id: `skill-${at + 1}`,
    keys: [letter],
    label: 'skill',
    help: 'Choose a skill in a battle',
    group: 'skill',
  })),
];

function pressInBattle(combat: Combat, action: string): void {
  if (action === 'confirm') combat.act();
  else if (action === 'west' || action === 'east') combat.turnAim(STEP[action].x);
  else if (action === 'north' || action === 'south') combat.turnChoice(STEP[action].y);
  else combat.choose(action);
}

class PartyController implements Controller {
  private readonly ui: Ui<View>;
  private lastCombat?: Combat;
  /** The rewards that have been put before the player. */
  private seenPrizes?: View['prizes'];
  /** Where the party was when it was last out of battle, so that an event is put once on each arrival. */
  private restedAt: number;
  private pointed?: number;

  constructor(ui: Ui<View>) {
    this.ui = ui;
    this.restedAt = ui.view().at;
  }

  press({ action = '' }: Press): boolean {
    const { ui, combat } = this;
    const view = ui.view();
    if (this.putReward()) return true;
    if (action === 'party') openParty(ui, view.party[view.battle?.turn ?? 0]!);
    else if (action === 'powers') showPowers(ui);
    else if (action === 'choose') openOffer(ui);
    else if (action === 'market') this.unless(placeRefusal(view, 'buy')?.error, () => openMarket(ui, view.party[0]!));
    else if (action === 'travel') this.unless(placeRefusal(view, 'move')?.error, () => openTravel(ui));
    else if (action === 'fight') this.unless(whyNotFight(view), () => combat?.fightOut());
    else if (combat) pressInBattle(combat, action);
    else if (isDirection(action)) step(ui, action);
    return combat !== undefined;
  }

  click(x: number, y: number): void {
    const { ui, combat } = this;
    const { land, at } = ui.view();
    if (combat) return combat.click(x, y);
    if (this.putReward()) return;
    const goal = y * land.size + x;
    if (goal === at) this.press({ key: '', action: this.offered()[0] });
    else walkTo(ui, goal);
  }

  point(tile: [x: number, y: number] | undefined): void {
    this.pointed = tile && tile[1] * this.ui.view().land.size + tile[0];
  }

  /**
   * On the map, the last line names what the mouse or the party is on. It also keeps the log to its own rows: with no
   * prompt, a long message rises over the foot of the map.
   */
  overlay(): Overlay {
    const view = this.ui.view();
    return this.combat?.overlay() ?? { prompt: [placeRow(view, this.pointed ?? view.at)] };
  }

  keys(): (string | [string, string])[] {
    if (!this.combat) return ['move', ...this.offered()];
    const fight = whyNotFight(this.ui.view()) ? [] : ['fight'];
    return [['←→', 'target'], ['↑↓', 'action'], ['Enter', 'do it'], ...fight, 'party'];
  }

  offered(): string[] {
    const view = this.ui.view();
    const here = [offerOf(view) && 'choose', tileHere(view) === 'market' && 'market'];
    return [...here.filter((action) => typeof action === 'string'), 'travel', 'party', 'powers'];
  }

  stepped(): void {
    const view = this.ui.view();
    this.pointed = undefined;
    if (view.battle) return this.combat!.nextTurn();
    const hasArrived = view.at !== this.restedAt;
    this.restedAt = view.at;
    if (hasArrived && encounterAt(view, view.at)) openOffer(this.ui);
    else if (!view.moment) this.putReward();
  }

  /** A reward that a battle has won waits for the next key, so that it does not cover the victory. */
  private putReward(): boolean {
    const view = this.ui.view();
    if (offerOf(view)?.kind !== 'reward' || view.prizes === this.seenPrizes) return false;
    this.seenPrizes = view.prizes;
    openOffer(this.ui);
    return true;
  }

  /** Each battle gets fresh cursors. */
  private get combat(): Combat | undefined {
    const { battle } = this.ui.view();
    if (!battle) return undefined;
    if (this.lastCombat?.battle !== battle) this.lastCombat = new Combat(this.ui, battle);
    return this.lastCombat;
  }

  private unless(reason: string | undefined, then: () => void): void {
    if (reason) this.ui.say(reason, 'warn');
    else then();
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new PartyController(ui) };

import type { Controller, Controls, Press, Ui } from '../../../engine/controls.ts';
import { apart, beside, wayTo } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { explore, fight, onward, onwardTo, travelTo, type Errand } from '../bot/errands.ts';
import type { Memory } from '../bot/memory.ts';
import { Walk, reasonNotToStart } from '../bot/walks.ts';
import { isTool } from '../content/items.ts';
import { CODE } from '../content/terrain.ts';
import { isAtStall } from '../rules/commands.ts';
import { foeAt, isUnaware } from '../rules/queries/foes.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { Exit, View } from '../rules/view.ts';
import { foeLines } from '../text/describe.ts';
import { ACTIONS, keysFor, usefulActions } from './actions.ts';
import { aimBow, aimTool } from './aiming.ts';
import { offerBoons } from './boons.ts';
import { showBuild } from './build.ts';
import { chooseThrow, offerGear, openPack } from './inventory.ts';
import { levelMap } from './level-map.ts';
import { looking, readAbout } from './looking.ts';
import { attempt } from './questions.ts';
import { chooseStairs } from './stairs.ts';
import { openStall } from './stall.ts';
import { pickUp } from './taking.ts';

/** It changes whenever a boon may have come due. */
const boonsDue = ({ depth, hero }: View): string => `${depth} ${hero.boons.length}`;

class CrawlController implements Controller {
  private readonly ui: Ui<View, Memory>;
  private boonsAskedAt: string;
  /** The staircase that was last chosen, which is offered first when a walk to it has been cut short. */
  private bound?: Exit;

  constructor(ui: Ui<View, Memory>) {
    this.ui = ui;
    this.boonsAskedAt = boonsDue(ui.view());
  }

  press({ action = '' }: Press): void {
    const { ui } = this;
    const goTo = (cell: number): void => this.goTo(cell);
    if (isDirection(action)) this.step(DIRECTIONS.indexOf(action));
    else if (isTool(action)) aimTool(ui, action);
    else if (action === 'take') this.take();
    else if (action === 'wait') attempt(ui, { verb: 'wait' });
    else if (action === 'explore') this.walk(explore);
    else if (action === 'fight') this.walk(fight);
    else if (action === 'stairs') this.goDown(this.bound);
    else if (action === 'buy') this.shop();
    else if (action === 'inventory') openPack(ui);
    else if (action === 'fire') aimBow(ui);
    else if (action === 'throw') chooseThrow(ui);
    else if (action === 'boon') offerBoons(ui);
    else if (action === 'build') showBuild(ui);
    else if (action === 'look') ui.enter(looking(ui, goTo));
    else if (action === 'map') ui.enter(levelMap(ui, goTo));
  }

  click(x: number, y: number): void {
    const { ui } = this;
    const view = ui.view();
    const { chart, hero } = view;
    const cell = y * chart.width + x;
    const foe = foeAt(view, cell);
    const way = wayTo(chart, hero.at, cell);
    const canStrike = way >= 0 && foe !== undefined && targetOf(view, way)?.foe === foe;
    if (cell === hero.at) this.press({ key: '', action: chart.items[cell] || isAtStall(view) ? 'take' : 'wait' });
    else if (canStrike) this.step(way);
    else if (foe && !foe.asleep) readAbout(ui, foeLines(view, foe));
    else this.goTo(cell);
  }

  keys(): string[] {
    return keysFor(this.ui.view());
  }

  offered(): string[] {
    return usefulActions(this.ui.view());
  }

  stepped(): void {
    const view = this.ui.view();
    const due = boonsDue(view);
    if (due === this.boonsAskedAt) return;
    this.boonsAskedAt = due;
    if (view.offer.length > 0) offerBoons(this.ui);
  }

  private take(): void {
    const { ui } = this;
    const { chart, hero } = ui.view();
    if (isAtStall(ui.view()) && !chart.items[hero.at]) openStall(ui);
    else pickUp(ui);
  }

  private shop(): void {
    const { ui } = this;
    const stall = ui.view().chart.terrain.indexOf(CODE.stall);
    if (isAtStall(ui.view())) openStall(ui);
    else if (stall >= 0) this.goTo(stall);
    else ui.say('You know of no stall on this depth.', 'warn');
  }

  private exitAt(cell: number): Exit | undefined {
    return this.ui.view().exits.find(({ at }) => at === cell);
  }

  private step(way: number): void {
    const { ui } = this;
    const view = ui.view();
    const from = view.hero.at;
    const exit = this.exitAt(beside(view.chart, from, way));
    if (exit && !targetOf(view, way)) this.goDown(exit);
    else attempt(ui, { verb: 'move', way }, () => this.browse(from));
  }

  /** Opens the stall that the hero has just come to, unless there is a fight on. */
  private browse(from: number): void {
    const view = this.ui.view();
    if (view.hero.at !== from && isAtStall(view) && view.foes.every(isUnaware)) openStall(this.ui);
  }

  private goDown(preferred: Exit | undefined): void {
    const { ui } = this;
    const { chart, hero, exits } = ui.view();
    if (exits.length === 0) return this.walk(onward);
    const hindrance = reasonNotToStart(ui.view());
    if (hindrance && exits.every(({ at }) => apart(chart, hero.at, at) > 1)) return ui.say(hindrance, 'warn');
    chooseStairs(ui, preferred, (exit) => {
      this.bound = exit;
      // A walk would not start with a monster close, and the stairs are a way out of a fight.
      if (apart(chart, hero.at, exit.at) === 1) attempt(ui, { verb: 'move', way: wayTo(chart, hero.at, exit.at) });
      else this.walk(onwardTo(exit));
    });
  }

  private goTo(cell: number): void {
    const { chart, hero } = this.ui.view();
    const exit = this.exitAt(cell);
    if (apart(chart, hero.at, cell) === 1) this.step(wayTo(chart, hero.at, cell));
    else if (exit) this.goDown(exit);
    else this.walk(travelTo(cell));
  }

  private walk(errand: Errand): void {
    const { ui } = this;
    const walk = new Walk(ui.view(), errand);
    const from = ui.view().hero.at;
    ui.auto(() => {
      const stride = walk.next(ui.view(), ui.memory());
      if (!('stop' in stride)) return stride;
      if (walk.found) offerGear(ui, walk.found);
      else this.browse(from);
      return stride;
    });
  }
}

export const controls: Controls<View, Memory> = { actions: ACTIONS, attach: (ui) => new CrawlController(ui) };

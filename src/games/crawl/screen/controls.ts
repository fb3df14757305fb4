import type { Action, Controller, Controls, Press, Ui } from '../../../engine/controls.ts';
import { apart, wayTo } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { explore, onward, travelTo, type Errand } from '../bot/errands.ts';
import type { Memory } from '../bot/memory.ts';
import { Walk } from '../bot/walks.ts';
import { CODE } from '../content/terrain.ts';
import { bowRefusal, spell } from '../rules/commands.ts';
import { foeAt } from '../rules/queries/foes.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { View } from '../rules/view.ts';
import { foeLines } from '../text/describe.ts';
import { harmOfStaying, warningFor } from '../text/warnings.ts';
import { takeAim } from './aiming.ts';
import { offerGear, openPack, takeOrSwap } from './inventory.ts';
import { looking } from './looking.ts';

const ACTIONS: Action[] = [
  { id: 'explore', keys: ['o'], label: 'explore', help: 'Walk and pick things up until there is danger' },
  { id: 'take', keys: ['g'], label: 'pick up', help: 'Pick up what lies here' },
  { id: 'inventory', keys: ['i'], label: 'pack', help: 'Use, equip or drop what you carry' },
  { id: 'fire', keys: ['f'], label: 'fire', help: 'Shoot an arrow in a straight line' },
  { id: 'look', keys: ['x'], label: 'look', help: 'What things do; again for the next' },
  { id: 'stairs', keys: ['>'], label: 'stairs', help: 'Walk to the stairs and go down' },
  { id: 'wait', keys: ['.', 'space'], label: 'wait', help: 'Let a turn pass' },
];

class CrawlController implements Controller {
  private readonly ui: Ui<View, Memory>;

  constructor(ui: Ui<View, Memory>) {
    this.ui = ui;
  }

  press({ action }: Press): void {
    const { ui } = this;
    if (isDirection(action)) this.step(DIRECTIONS.indexOf(action));
    else if (action === 'take') takeOrSwap(ui);
    else if (action === 'wait') this.wait();
    else if (action === 'explore') this.walk(explore);
    else if (action === 'stairs') this.walk(onward);
    else if (action === 'inventory') openPack(ui);
    else if (action === 'fire') takeAim(ui);
    else if (action === 'look') ui.enter(looking(ui, (cell) => this.goTo(cell)));
  }

  click(x: number, y: number): void {
    const { ui } = this;
    const view = ui.view();
    const { chart, hero } = view;
    const cell = y * chart.width + x;
    const foe = foeAt(view, cell);
    const way = wayTo(chart, hero.at, cell);
    const canStrike = way >= 0 && foe !== undefined && targetOf(view, way)?.foe === foe;
    if (cell === hero.at) this.press({ key: '', action: chart.items[cell] ? 'take' : 'wait' });
    else if (canStrike) this.step(way);
    else if (foe && !foe.asleep) for (const [text, role] of foeLines(view, foe)) ui.say(text, role ?? 'text');
    else this.goTo(cell);
  }

  keys(): string[] {
    const view = this.ui.view();
    const { chart, hero, foes } = view;
    const take = chart.items[hero.at] ? ['take'] : [];
    if (foes.length > 0) {
      const fire = bowRefusal(view) ? [] : ['fire'];
      return [...take, 'look', 'wait', ...fire, 'explore', 'move'];
    }
    const stairs = chart.terrain.includes(CODE.stairs) ? ['stairs'] : [];
    return [...take, 'move', 'explore', ...stairs, 'look'];
  }

  offered(): string[] {
    const view = this.ui.view();
    const isUseful = (id: string): boolean => {
      if (id === 'take') return view.chart.items[view.hero.at] !== undefined;
      if (id === 'fire') return !bowRefusal(view);
      return true;
    };
    return ACTIONS.map(({ id }) => id).filter(isUseful);
  }

  private step(way: number): void {
    const { ui } = this;
    const go = (): void => void ui.send(spell({ verb: 'move', way }));
    const warning = warningFor(ui.view(), way);
    if (warning) ui.confirm(warning, go);
    else go();
  }

  private wait(): void {
    const { ui } = this;
    const stay = (): void => void ui.send('wait');
    const doom = harmOfStaying(ui.view());
    if (doom) ui.confirm(`${doom} Wait all the same?`, stay);
    else stay();
  }

  private goTo(cell: number): void {
    const { chart, hero } = this.ui.view();
    if (apart(chart, hero.at, cell) === 1) this.step(wayTo(chart, hero.at, cell));
    else this.walk(travelTo(cell));
  }

  private walk(errand: Errand): void {
    const { ui } = this;
    const walk = new Walk(ui.view(), errand);
    ui.auto(() => {
      const stride = walk.next(ui.view(), ui.memory());
      if ('stop' in stride && walk.found) offerGear(ui, walk.found);
      return stride;
    });
  }
}

export const controls: Controls<View, Memory> = { actions: ACTIONS, attach: (ui) => new CrawlController(ui) };

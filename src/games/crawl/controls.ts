import type { Action, Controller, Controls, Hands, Press } from '../../engine/controls.ts';
import { apart, wayTo } from '../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../grid/directions.ts';
import { bowRefusal, spell } from './commands.ts';
import { CODE } from './content/terrain.ts';
import { takeAim } from './controls/aiming.ts';
import { offerGear, openPack, pickUp } from './controls/inventory.ts';
import { looking } from './controls/looking.ts';
import { foeLines, harmOfStaying } from './describe.ts';
import { Walk, explore, onward, travelTo, warningFor, type Errand } from './travel.ts';
import { foeAt, targetOf, type View } from './view.ts';

const ACTIONS: Action[] = [
  { id: 'explore', keys: ['o'], label: 'explore', help: 'Walk and pick things up until there is danger' },
  { id: 'take', keys: ['g'], label: 'pick up', help: 'Pick up what lies here' },
  { id: 'inventory', keys: ['i'], label: 'pack', help: 'Use, equip or drop what you carry' },
  { id: 'fire', keys: ['f'], label: 'fire', help: 'Shoot an arrow in a straight line' },
  { id: 'look', keys: ['x'], label: 'look', help: 'What things do; again for the next' },
  { id: 'stairs', keys: ['>'], label: 'stairs', help: 'Walk to the stairs and go down' },
  { id: 'wait', keys: ['.', 'space'], label: 'wait', help: 'Let a turn pass' },
];

class Player implements Controller {
  private readonly hands: Hands<View>;

  constructor(hands: Hands<View>) {
    this.hands = hands;
  }

  press({ action }: Press): void {
    const { hands } = this;
    if (isDirection(action)) this.step(DIRECTIONS.indexOf(action));
    else if (action === 'take') pickUp(hands);
    else if (action === 'wait') this.wait();
    else if (action === 'explore') this.walk(explore);
    else if (action === 'stairs') this.walk(onward);
    else if (action === 'inventory') openPack(hands);
    else if (action === 'fire') takeAim(hands);
    else if (action === 'look') hands.enter(looking(hands, (cell) => this.goTo(cell)));
  }

  click(x: number, y: number): void {
    const { hands } = this;
    const view = hands.view();
    const { chart, hero } = view;
    const cell = y * chart.width + x;
    const foe = foeAt(view, cell);
    const way = wayTo(chart, hero.at, cell);
    if (cell === hero.at) this.press({ key: '', action: chart.items[cell] ? 'take' : 'wait' });
    else if (foe && way >= 0 && targetOf(view, way)?.foe === foe) this.step(way);
    else if (foe && !foe.asleep) for (const [text, role] of foeLines(view, foe)) hands.say(text, role ?? 'text');
    else this.goTo(cell);
  }

  keys(): string[] {
    const view = this.hands.view();
    const { chart, hero, foes } = view;
    const take = chart.items[hero.at] ? ['take'] : [];
    if (foes.length > 0) return [...take, 'look', 'wait', ...(bowRefusal(view) ? [] : ['fire']), 'explore', 'move'];
    return [...take, 'move', 'explore', ...(chart.terrain.includes(CODE.stairs) ? ['stairs'] : []), 'look'];
  }

  offered(): string[] {
    const view = this.hands.view();
    const isUseless = (id: string): boolean =>
      (id === 'take' && !view.chart.items[view.hero.at]) || (id === 'fire' && bowRefusal(view) !== undefined);
    return ACTIONS.map(({ id }) => id).filter((id) => !isUseless(id));
  }

  private step(way: number): void {
    const { hands } = this;
    const go = (): void => void hands.send(spell({ verb: 'move', way }));
    const warning = warningFor(hands.view(), way);
    if (warning) hands.confirm(warning, go);
    else go();
  }

  private wait(): void {
    const { hands } = this;
    const stay = (): void => void hands.send('wait');
    const doom = harmOfStaying(hands.view());
    if (doom) hands.confirm(`${doom} Wait all the same?`, stay);
    else stay();
  }

  private goTo(cell: number): void {
    const { chart, hero } = this.hands.view();
    if (apart(chart, hero.at, cell) === 1) this.step(wayTo(chart, hero.at, cell));
    else this.walk(travelTo(cell));
  }

  private walk(errand: Errand): void {
    const { hands } = this;
    const walk = new Walk(hands.view(), errand);
    hands.auto(() => {
      const stride = walk.next(hands.view());
      if ('stop' in stride && walk.found) offerGear(hands, walk.found);
      return stride;
    });
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (hands) => new Player(hands) };

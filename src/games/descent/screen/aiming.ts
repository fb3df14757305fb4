import { cellAt, directionOf, isTunnel, opens, wayOf, type Cell, type Way } from '../../../caves/maze.ts';
import { legLook, legsOf } from '../../../caves/screen/arrow.ts';
import { HERO } from '../../../caves/screen/things.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import type { Mode, Overlay, Press, Ui } from '../../../engine/controls.ts';
import type { Actor, Look } from '../../../engine/scene.ts';
import { label, layers } from '../../../engine/widgets.ts';
import { WAYS } from '../../../grid/area.ts';
import { isDirection } from '../../../grid/directions.ts';
import { LONGEST_SHOT } from '../content/kinds.ts';
import { DISTANCES, spentRefusal, wallRefusal } from '../rules/commands.ts';
import { forecastOf, isWasted, type Forecast } from '../rules/queries/forecast.ts';
import { TURNS, type Aim, type Turn } from '../rules/queries/shots.ts';
import type { View } from '../rules/view.ts';
import { fateOf } from '../text/describe.ts';
import { courseOf } from './animation.ts';
import { writingOn } from './looks.ts';

/** The line of the farthest flight, with a number on each cave. It is bright as far as the chosen distance. */
function flightMarks(view: View, way: Way, turn: Turn | null, chosen = LONGEST_SHOT + 1): Actor[] {
  const { floor } = view;
  let caves = 0;
  const numbers = new Map<Cell, Look>();
  const lines = legsOf(courseOf(floor, { from: floor.at, aim: way, distance: LONGEST_SHOT }, turn)).map((leg) => {
    const { cell, comes } = leg;
    const line = legLook(leg, caves < chosen ? ':amber' : ':dim');
    if (comes !== undefined && !isTunnel(floor.maze.exits[cell]!)) {
      // A flight may loop through a cave twice. It shows the first number, unless the second is the one chosen.
      if (++caves === chosen) numbers.set(cell, `chosen=${caves}|pointer`);
      else if (!numbers.has(cell)) numbers.set(cell, `distance=${caves}`);
    }
    return actorAt(floor.maze, cell, layers(line, writingOn(view, cell), cell === floor.at && HERO));
  });
  return [...lines, ...Array.from(numbers, ([cell, look]) => actorAt(floor.maze, cell, look))];
}

/** A direction, and then a distance. A click on a cave chooses both. */
export class Aiming implements Mode {
  private readonly ui: Ui<View>;
  private readonly view: View;
  private readonly ways: Way[];
  private aim?: Aim;
  private turn: Turn | null;

  constructor(ui: Ui<View>, turn: Turn | null = null) {
    const { maze, at } = (this.view = ui.view()).floor;
    this.ui = ui;
    this.turn = turn;
    this.ways = WAYS.filter((way) => opens(maze.exits[at]!, way));
  }

  press({ key, action }: Press): void {
    const { aim, ui, view } = this;
    if (action === 'crook') return this.nextTurn();
    if (!aim) {
      const ready = this.ready();
      const wall = isDirection(action) && wallRefusal(view, action);
      if (wall) ui.say(wall.error, 'warn');
      else if (isDirection(action)) this.aim = this.likeliest(this.aimsAlong([wayOf(action)]));
      else if (ready && (action === 'confirm' || action === 'fire')) this.loose(ready);
      return;
    }
    const distance = DISTANCES.find((one) => `${one}` === key);
    if (distance) this.loose({ ...aim, distance });
    else if (/^\d$/.test(key)) ui.say(`An arrow flies 1 to ${LONGEST_SHOT} caves.`, 'warn');
    else if (action === 'confirm' || action === 'fire') this.loose(aim);
    else if (action === 'north' || action === 'east') aim.distance = Math.min(LONGEST_SHOT, aim.distance + 1);
    else if (action === 'south' || action === 'west') aim.distance = Math.max(1, aim.distance - 1);
  }

  click(x: number, y: number): void {
    const cell = cellAt(this.view.floor.maze, y, x);
    if (this.aim && this.landsIn(this.aim, cell)) return this.loose(this.aim);
    const aims = this.aimsAlong(this.ways).filter((aim) => this.landsIn(aim, cell));
    if (aims.length > 0) this.aim = this.likeliest(aims);
    else this.ui.say('No arrow from here comes down there.', 'warn');
  }

  overlay(): Overlay {
    const { aim, view, turn } = this;
    const turning = turn ? `, turning ${turn}` : '';
    if (!aim) {
      const actors = this.ways.flatMap((way) => flightMarks(view, way, turn));
      return { actors, prompt: [[label(`Shoot which way${turning}?`, 'accent', true)]] };
    }
    const forecast = this.forecast(aim);
    const question = label(`Shoot ${directionOf(aim.aim)}${turning}: how far? `, 'accent', true);
    const fate = label(`At ${aim.distance} it ${fateOf(forecast)}.`, isWasted(forecast) ? 'warn' : 'text');
    return { actors: flightMarks(view, aim.aim, turn, aim.distance), prompt: [[question, fate]] };
  }

  keys(): ReturnType<Mode['keys']> {
    const crook = spentRefusal(this.view, 'crook') ? [] : ['crook'];
    const ready = this.ready();
    const quick: [string, string][] = ready ? [['Enter', `shoot ${directionOf(ready.aim)} ${ready.distance}`]] : [];
    if (!this.aim) return [['Arrows', 'choose a direction'], ...quick, ...crook];
    return [
      [`1-${LONGEST_SHOT}`, 'shoot that far'],
      ['↑↓', 'distance'],
      ['Enter', `shoot ${this.aim.distance}`],
      ...crook,
    ];
  }

  /** A shot from here that hits what is known or marked. */
  private ready(): Aim | undefined {
    return this.aimsAlong(this.ways).find((aim) => this.forecast(aim).is === 'hit');
  }

  private forecast(aim: Aim): Forecast {
    return forecastOf(this.view, aim, this.turn);
  }

  private landsIn(aim: Aim, cell: Cell): boolean {
    const forecast = this.forecast(aim);
    return forecast.is !== 'wall' && forecast.cave === cell;
  }

  private aimsAlong(ways: readonly Way[]): Aim[] {
    return ways.flatMap((way) => DISTANCES.map((distance) => ({ from: this.view.floor.at, aim: way, distance })));
  }

  /** The first that hits what is known or marked, or else the first that is not plainly wasted. */
  private likeliest(aims: readonly Aim[]): Aim {
    return (
      aims.find((aim) => this.forecast(aim).is === 'hit') ??
      aims.find((aim) => !isWasted(this.forecast(aim))) ??
      aims[0]!
    );
  }

  private nextTurn(): void {
    const spent = spentRefusal(this.view, 'crook');
    if (spent) this.ui.say(spent.error, 'warn');
    else this.turn = TURNS[TURNS.indexOf(this.turn!) + 1] ?? null;
  }

  private loose(aim: Aim): void {
    const { ui, view, turn } = this;
    const forecast = this.forecast(aim);
    const shoot = (): void => void ui.send(`shoot ${directionOf(aim.aim)} ${aim.distance}${turn ? ` ${turn}` : ''}`);
    const doubts = [
      isWasted(forecast) && `That arrow ${fateOf(forecast)}.`,
      view.arrows === 0 && `Your quiver is empty, so it costs ${view.hearts > 1 ? 'a' : 'your last'} heart.`,
    ].filter(Boolean);
    ui.leave();
    if (doubts.length > 0) ui.confirm(`${doubts.join(' ')} Shoot all the same?`, shoot);
    else shoot();
  }
}

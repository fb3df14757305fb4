// Choosing where a shot, a throw or a tool goes. The best aim is offered, so two presses of one key take it.
import type { Mode, Overlay, Press, Ui } from '../../../engine/controls.ts';
import type { Actor } from '../../../engine/scene.ts';
import { label } from '../../../engine/widgets.ts';
import { reverse, wayTo } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { TOOLS, type ToolId } from '../content/goods/tools.ts';
import { ITEMS, type ItemId } from '../content/items.ts';
import { bowRefusal, readinessRefusal } from '../rules/commands.ts';
import { foeAt } from '../rules/queries/foes.ts';
import type { View } from '../rules/view.ts';
import { bestOf, shots, throwsOf, usesOf, type Aim } from './aims.ts';
import { attempt } from './questions.ts';
import { actorAt } from './tile.ts';

interface Aiming {
  aims: Aim[];
  /** The action that began it, and ends it too. */
  action: string;
  verb: string;
  /** Shown while there is no aim. */
  question: string;
  /** What an arrow key does: loose at once, choose a monster, or move the spot nearer and farther. */
  arrows: 'loose' | 'choose' | 'move';
}

const ARROW_HINTS = { loose: 'shoot that way', choose: 'choose a monster', move: 'turn, farther, nearer' } as const;

/** Whoever stands on a square is only tinted, and so stays in sight. */
function marksOf(view: View, { path, landing, caught }: Aim): Actor[] {
  const looks = new Map(path.map((cell) => [cell, 'flight']));
  for (const cell of caught) looks.set(cell, 'splash');
  if (landing !== undefined) looks.set(landing, 'landing');
  return [...looks].flatMap(([cell, look]) => {
    const isTaken = cell === view.hero.at || foeAt(view, cell) !== undefined;
    if (!isTaken) return [actorAt(view, cell, look)];
    return look === 'flight' ? [] : [actorAt(view, cell, 'target')];
  });
}

class AimingMode implements Mode {
  private readonly ui: Ui<View>;
  private readonly aiming: Aiming;
  private aim: Aim | undefined;

  constructor(ui: Ui<View>, aiming: Aiming) {
    this.ui = ui;
    this.aiming = aiming;
    this.aim = bestOf(aiming.aims);
  }

  press({ action }: Press): void {
    if (isDirection(action)) this.steer(DIRECTIONS.indexOf(action));
    else if (action === 'confirm' || action === this.aiming.action) this.loose();
  }

  /** The first click on a square shows the aim, and the second takes it. */
  click(x: number, y: number): void {
    const { chart, hero } = this.ui.view();
    const cell = y * chart.width + x;
    if (cell === hero.at) return;
    const along = this.along(wayTo(chart, hero.at, cell));
    const clicked = along.find(({ spot }) => spot === cell) ?? along.at(-1);
    if (!clicked) return;
    const isTaken = clicked === this.aim || this.aiming.arrows === 'loose';
    this.aim = clicked;
    if (isTaken) this.loose();
  }

  overlay(): Overlay {
    const { aim, aiming } = this;
    const view = this.ui.view();
    if (aim) return { actors: marksOf(view, aim), prompt: [[label(aim.account, 'accent')]] };
    const reach = new Set(aiming.aims.flatMap(({ path }) => path));
    return {
      actors: [...reach].map((cell) => actorAt(view, cell, 'flight')),
      prompt: [[label(aiming.question, 'accent')]],
    };
  }

  keys(): ReturnType<Mode['keys']> {
    const { action, verb, arrows } = this.aiming;
    const steering: [string, string] = ['arrows', ARROW_HINTS[arrows]];
    return this.aim ? [steering, action, ['Enter', verb]] : [steering];
  }

  private along(way: number): Aim[] {
    return this.aiming.aims.filter(({ command }) => command.way === way);
  }

  private steer(way: number): void {
    const { aim } = this;
    const { arrows } = this.aiming;
    const along = this.along(way);
    if (arrows === 'move' && aim) {
      const line = this.along(aim.command.way);
      const isBack = way === reverse(aim.command.way);
      if (way === aim.command.way) return void (this.aim = line[line.indexOf(aim) + 1] ?? aim);
      if (isBack && aim !== line[0]) return void (this.aim = line[line.indexOf(aim) - 1]);
    }
    if (along.length === 0) return this.ui.say(`You cannot ${this.aiming.verb} that way.`, 'warn');
    this.aim = bestOf(along) ?? along.at(-1);
    if (arrows === 'loose' || (arrows === 'choose' && this.aim === aim)) this.loose();
  }

  private loose(): void {
    if (!this.aim) return;
    this.ui.leave();
    attempt(this.ui, this.aim.command);
  }
}

export function aimBow(ui: Ui<View>): void {
  const refusal = bowRefusal(ui.view());
  if (refusal) return ui.say(refusal.error, 'warn');
  const question = 'No monster is in line. Shoot in which direction?';
  ui.enter(new AimingMode(ui, { aims: shots(ui.view()), action: 'fire', verb: 'shoot', question, arrows: 'loose' }));
}

export function aimThrow(ui: Ui<View>, item: ItemId): void {
  const question = `No monster is in reach. Throw the ${ITEMS[item].name} in which direction?`;
  ui.enter(
    new AimingMode(ui, { aims: throwsOf(ui.view(), item), action: 'throw', verb: 'throw', question, arrows: 'move' }),
  );
}

function whyUseless(tool: ToolId): string {
  const { name, range } = TOOLS[tool];
  if (tool === 'blink') return 'There is no safe square to blink to.';
  return range === 1 ? 'No monster is beside you.' : `No monster that the ${name} can move is in line within ${range}.`;
}

export function aimTool(ui: Ui<View>, tool: ToolId): void {
  const refusal = readinessRefusal(ui.view(), tool);
  if (refusal) return ui.say(refusal.error, 'warn');
  const aims = usesOf(ui.view(), tool);
  if (aims.length === 0) return ui.say(whyUseless(tool), 'warn');
  const arrows = tool === 'blink' ? 'move' : 'choose';
  ui.enter(new AimingMode(ui, { aims, action: tool, verb: tool, question: 'In which direction?', arrows }));
}

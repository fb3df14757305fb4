import type { Overlay, Ui } from '../../../engine/controls.ts';
import { lowest } from '../../../engine/numbers.ts';
import { label } from '../../../engine/widgets.ts';
import { WAYS, wayTo } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { bowRefusal, spell } from '../rules/commands.ts';
import { shotOn } from '../rules/queries/combat.ts';
import { foeAt, stepsTo } from '../rules/queries/foes.ts';
import { flightOf } from '../rules/queries/ground.ts';
import { firstInLine } from '../rules/queries/targets.ts';
import type { View } from '../rules/view.ts';
import { nameOf } from '../text/describe.ts';
import { actorAt } from './scene.ts';

/** What `wayTo` gives for a square that is not in line. */
const NO_WAY = -1;

/** Asks for a direction. The nearest monster in line is offered, so that two presses of one key shoot it. */
export function takeAim(ui: Ui<View>): void {
  const view = ui.view();
  const { chart, hero } = view;
  const refusal = bowRefusal(view);
  if (refusal) return ui.say(refusal.error, 'warn');
  const inLine = WAYS.flatMap((way) => firstInLine(view, way) ?? []);
  const target = lowest(inLine, (foe) => stepsTo(view, foe));
  const offered = target ? wayTo(chart, hero.at, target.at) : NO_WAY;
  const loose = (way: number): void => {
    if (way === NO_WAY) return;
    ui.leave();
    ui.send(spell({ verb: 'shoot', way }));
  };
  const flight = (target ? [offered] : WAYS).flatMap((way) => flightOf(chart, hero.at, way));
  const prompt = target
    ? `Shoot the ${nameOf(target)} for ${shotOn(hero, target)}, or choose a direction.`
    : 'No monster is in line. Shoot in which direction?';
  const overlay: Overlay = {
    actors: flight.filter((cell) => !foeAt(view, cell)).map((cell) => actorAt(view, cell, 'flight')),
    prompt: [[label(prompt, 'accent')]],
  };
  ui.enter({
    press({ action }) {
      if (isDirection(action)) loose(DIRECTIONS.indexOf(action));
      else if (action === 'confirm' || action === 'fire') loose(offered);
    },
    click(x, y) {
      const cell = y * chart.width + x;
      if (cell !== hero.at) loose(wayTo(chart, hero.at, cell));
    },
    overlay: () => overlay,
    keys: () => [['arrows', 'shoot that way'], ...(target ? ['fire', ['Enter', 'shoot'] as [string, string]] : [])],
  });
}

import type { Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { WAYS, apart, wayTo } from '../../../grid/area.ts';
import { DIRECTIONS, isDirection } from '../../../grid/directions.ts';
import { BREEDS } from '../content/breeds.ts';
import { bowRefusal, spell } from '../rules/commands.ts';
import { shotOf } from '../rules/queries/combat.ts';
import { foeAt } from '../rules/queries/foes.ts';
import { flightOf } from '../rules/queries/ground.ts';
import { inLineOfFire } from '../rules/queries/targets.ts';
import type { View } from '../rules/view.ts';
import { actorAt } from './scene.ts';

/** Asks for a direction. The nearest monster in line is offered, so that two presses of one key shoot it. */
export function takeAim(ui: Ui<View>): void {
  const view = ui.view();
  const { chart, hero } = view;
  const refusal = bowRefusal(view);
  if (refusal) return ui.say(refusal.error, 'warn');
  const [target] = WAYS.flatMap((way) => inLineOfFire(view, way).slice(0, 1)).sort(
    (a, b) => apart(chart, a.at, hero.at) - apart(chart, b.at, hero.at),
  );
  const offered = target ? wayTo(chart, hero.at, target.at) : -1;
  const loose = (way: number): void => {
    if (way < 0) return;
    ui.leave();
    ui.send(spell({ verb: 'shoot', way }));
  };
  const flight = (target ? [offered] : WAYS).flatMap((way) => flightOf(chart, hero.at, way));
  const prompt = target
    ? `Shoot the ${BREEDS[target.breed].name} for ${shotOf(hero, target)}, or choose a direction.`
    : 'No monster is in line. Shoot in which direction?';
  ui.enter({
    press({ action }) {
      if (isDirection(action)) loose(DIRECTIONS.indexOf(action));
      else if (action === 'confirm' || action === 'fire') loose(offered);
    },
    click(x, y) {
      const cell = y * chart.width + x;
      if (cell !== hero.at) loose(wayTo(chart, hero.at, cell));
    },
    overlay: () => ({
      actors: flight.filter((cell) => !foeAt(view, cell)).map((cell) => actorAt(view, cell, 'flight')),
      prompt: [[label(prompt, 'accent')]],
    }),
    keys: () => [['arrows', 'shoot that way'], ...(target ? ['fire', ['Enter', 'shoot'] as [string, string]] : [])],
  });
}

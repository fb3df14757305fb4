// Why the bot chose a command in a fight, told from what it foresaw.
import { DIRECTIONS } from '../../../grid/directions.ts';
import { count } from '../../../strings/prose.ts';
import { ITEMS, KINDS } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import type { Command } from '../rules/commands.ts';
import type { Outlook } from '../rules/foresight.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { forecast } from '../rules/queries/forecast.ts';
import { isStandingInFlames } from '../rules/queries/ground.ts';
import { firstInLine, targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { theName } from '../text/describe.ts';
import type { Plan } from './advice.ts';

function reasonToStrike(view: View, foe: Monster): string {
  const { takes, blowsToKill } = forecast(view, foe);
  if (blowsToKill === 1) return `Attack ${theName(foe)}: one blow kills it.`;
  if (takes === 0) return `Attack ${theName(foe)} while it cannot strike back.`;
  return `Attack ${theName(foe)}: ${count(blowsToKill, 'blow')} kill it.`;
}

function reasonToStep(view: View, way: number, { leaves, hero }: Outlook): string {
  const { chart, hero: now } = view;
  const step = `Step ${DIRECTIONS[way]}`;
  if (leaves) return 'Take the stairs: nothing follows you down.';
  if (hero.at === now.at) return 'Struggle, and let the turn pass.';
  if (threatAt(view, now.at) > 0 && threatAt(view, hero.at) === 0)
    return `${step}, off the marks: a monster that misses reels.`;
  if (isStandingInFlames(view)) return `${step}, out of the ${terrainAt(chart, now.at).name}.`;
  return `${step}, where you stand better.`;
}

const TOOL_USES = {
  shove: (foe: string) => `Shove ${foe} away.`,
  swap: (foe: string) => `Swap places with ${foe}, which leaves it reeling.`,
  hook: (foe: string) => `Hook ${foe}, and hit it while it reels.`,
};

function reasonToAct(view: View, command: Command, outlook: Outlook): string {
  const foe = 'way' in command ? firstInLine(view, command.way) : undefined;
  const target = foe ? theName(foe) : 'the monsters';
  switch (command.verb) {
    case 'move':
      return reasonToStep(view, command.way, outlook);
    case 'shoot':
      return `Shoot ${target}.`;
    case 'throw':
      return `Throw the ${ITEMS[command.item].name} at ${target}: a plain fight would cost more.`;
    case 'use':
      return `This is the time to ${KINDS[ITEMS[command.item].kind].verb} the ${ITEMS[command.item].name}.`;
    case 'blink':
      return `Blink ${DIRECTIONS[command.way]}, out of harm’s way.`;
    case 'shove':
    case 'swap':
    case 'hook':
      return TOOL_USES[command.verb](target);
    case 'wait':
      return 'Stay where you are: any step would cost more.';
    default:
      return 'Nothing else does as well.';
  }
}

function warningOf(view: View, outlook: Outlook, planned: Outlook): string {
  if (outlook.isFatal) return 'Nothing in sight can save you. ';
  if (planned.isFatal) return 'The next turn could kill you. ';
  const staysOnMarks =
    threatAt(view, view.hero.at) > 0 && outlook.events.some((event) => event.type === 'hurt' && event.attack === 'big');
  return staysOnMarks ? 'There is no good way off the marks. ' : '';
}

/** `planned` is what the errand would have led to. */
export function reasonFor(view: View, command: Command, outlook: Outlook, errand: Plan, planned: Outlook): string {
  const warning = warningOf(view, outlook, planned);
  const victim = command.verb === 'move' ? targetOf(view, command.way)?.foe : undefined;
  if (victim) return warning + reasonToStrike(view, victim);
  return command === errand.command && !warning ? errand.why : warning + reasonToAct(view, command, outlook);
}

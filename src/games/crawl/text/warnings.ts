// Harm that the player can see coming, in words.
import { sumOf } from '../../../engine/numbers.ts';
import { beside } from '../../../grid/area.ts';
import { terrainAt, type Terrain } from '../content/terrain.ts';
import { allowedCommands, refusalOf, type Command } from '../rules/commands.ts';
import { foresee, type Outlook } from '../rules/foresight.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { stepsTo } from '../rules/queries/foes.ts';
import { harms, isStandingInFlames } from '../rules/queries/ground.ts';
import { targetOf, toolTarget } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { causeName } from './describe.ts';

/** Ground that takes no more than this is not worth a question, while the hero has over half health. */
const TRIFLING_DAMAGE = 2;

/** What is known to be in store for a hero who stays on this square. */
export function harmOfStaying(view: View): string | undefined {
  const { chart, hero } = view;
  const threat = threatAt(view, hero.at);
  if (threat > 0) return `A big attack will hit here for ${threat}.`;
  return isStandingInFlames(view) ? `You are standing in ${terrainAt(chart, hero.at).name}.` : undefined;
}

/** Within a turn, even if the hero steps toward it. Waking would take a sleeper's whole action. */
function couldStrike(view: View, foe: Monster): boolean {
  if (stepsTo(view, foe) <= 2) return true;
  const { shoots, pace } = breedOf(foe);
  return !foe.asleep && (shoots !== undefined || pace === 'fast');
}

/** Nothing that is known can harm a hero who waits or steps onto bare ground, so most keys are spared a look ahead. */
function isAtPeace(view: View): boolean {
  const { foes, recalled, threats, hero } = view;
  const isAiling = hero.conditions.burning ?? hero.conditions.poisoned;
  if (threats.length > 0 || isAiling || isStandingInFlames(view)) return false;
  const isDanger = (foe: Monster): boolean => couldStrike(view, foe);
  return !foes.some(isDanger) && !recalled.some(isDanger);
}

/** A hero who let this turn pass would die of it. */
export function isDeadly(view: View): boolean {
  return view.outcome === 'playing' && !isAtPeace(view) && foresee(view, { verb: 'wait' }).isFatal;
}

/** Choosing and buying take no turn, so they only put the matter off. */
function canBeSurvived(view: View): boolean {
  return allowedCommands(view).some((command) => !('number' in command) && !foresee(view, command).isFatal);
}

function deathWarning({ events }: Outlook): string {
  const end = events.findIndex(({ type }) => type === 'died' || type === 'revived');
  const lastWound = events.slice(0, end).findLast((event) => event.type === 'hurt')!;
  const cost = events[end]!.type === 'revived' ? ', and your phoenix charm spent' : '';
  return `You would be killed by ${causeName(lastWound.cause)}${cost}. Do it anyway?`;
}

function isTrifle({ hero, foes }: View, { damage = 0, scorches, trap, holds }: Terrain): boolean {
  if (scorches || trap) return false;
  if (holds) return foes.every(({ asleep }) => asleep);
  return damage <= TRIFLING_DAMAGE && hero.health * 2 > hero.fullHealth;
}

/** The square that the command means to put the hero on. */
function destinationOf(view: View, command: Command): number | undefined {
  if (command.verb === 'swap') return toolTarget(view, 'swap', command.way)?.at;
  if (command.verb !== 'move' || view.hero.conditions.held) return undefined;
  const how = targetOf(view, command.way)?.how;
  return how === 'blow' || how === 'reach' ? undefined : beside(view.chart, view.hero.at, command.way);
}

function groundWarning(view: View, command: Command): string | undefined {
  const destination = destinationOf(view, command);
  if (destination === undefined) return undefined;
  const ground = terrainAt(view.chart, destination);
  if (!harms(view.hero, ground) || isTrifle(view, ground)) return undefined;
  return `${command.verb === 'swap' ? 'Swap' : 'Step'} into the ${ground.name}? ${ground.about}`;
}

/** A blow struck from the marks is a trade that the player may well mean, so only moving and waiting are asked about. */
function marksWarning(view: View, command: Command, { events }: Outlook): string | undefined {
  const damage = sumOf(events, (event) => (event.type === 'hurt' && event.attack === 'big' ? event.damage : 0));
  if (damage === 0) return undefined;
  if (command.verb === 'wait' && !view.hero.conditions.held)
    return `A big attack will hit here for ${damage}. Wait all the same?`;
  const moves = command.verb === 'blink' || destinationOf(view, command) !== undefined;
  return moves ? `Go there? A big attack is about to hit that square for ${damage}.` : undefined;
}

function fireWarning(view: View, command: Command, { hero, ground }: Outlook): string | undefined {
  if (command.verb === 'wait' && isStandingInFlames(view) && !view.hero.conditions.held)
    return `You are standing in ${terrainAt(view.chart, hero.at).name}. Wait all the same?`;
  const underfoot = terrainAt(ground, hero.at);
  const isFouled = command.verb === 'throw' && underfoot.scorches && !isStandingInFlames(view);
  return isFouled && harms(hero, underfoot) ? 'That would set your own square on fire. Throw it anyway?' : undefined;
}

function isOntoBareGround({ chart, hero }: View, way: number): boolean {
  return terrainAt(chart, beside(chart, hero.at, way)).bare === true;
}

/** The question to put before a command, if it is foreseen to do real harm. When every choice kills there is none. */
export function warningAbout(view: View, command: Command): string | undefined {
  if ('number' in command || refusalOf(view, command)) return undefined;
  if (command.verb === 'move' && isOntoBareGround(view, command.way) && isAtPeace(view)) return undefined;
  const outlook = foresee(view, command);
  if (outlook.isFatal) return canBeSurvived(view) ? deathWarning(outlook) : undefined;
  return groundWarning(view, command) ?? marksWarning(view, command, outlook) ?? fireWarning(view, command, outlook);
}

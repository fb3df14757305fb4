import type { Line } from '../../../engine/scene.ts';
import { ticks } from '../../../engine/time.ts';
import { triumphLine } from '../../../engine/triumph.ts';
import { article, capital, count, listed } from '../../../strings/prose.ts';
import { ENDLESS } from '../content/endless.ts';
import { FAILURES_A_DRAW, LEVELS, levelAt, nameOf, unlockedAt } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import { SUN } from '../content/sun.ts';
import { TWISTS, type TwistKind } from '../content/twists.ts';
import { ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import type { GardenEvent } from '../rules/events.ts';
import { failuresHere, livesLeft } from '../rules/queries/progress.ts';
import type { Cost, Lawn, View } from '../rules/view.ts';

/** Faded sun is remarked on for this many seconds of level 1. An endless reminder would bury the news. */
const REMINDER_SECONDS = 30;

export const ENDLESS_INVITATION = 'The endless lawn is next: dungeon garden --endless';

export function twistLines(twists: readonly TwistKind[]): Line[] {
  return twists.map((kind) => [TWISTS[kind].rule, 'magic']);
}

function warning(kind: ZombieKind): Line {
  return [`Beware: the ${ZOMBIES[kind].name} ${ZOMBIES[kind].summary}.`, 'warn'];
}

/** The twists come last, since a short log keeps only its last lines. */
function briefing({ level, breeds, twists }: Lawn): Line[] {
  const own = levelAt(level)?.breeds;
  if (!own) {
    return [
      [`${ENDLESS.name}: hold as many waves as you can.`, 'title'],
      ['You have one life. Night and fog will come and go.', 'magic'],
    ];
  }
  const plants = unlockedAt(level).map((kind) => PLANTS[kind].name);
  return [
    [`Level ${level}: ${nameOf(level)}. New: ${listed(plants)}.`, 'title'],
    ...breeds.slice(own.length - 1).map(warning),
    ...twistLines(twists),
  ];
}

export function opening({ lawn, options }: View): Line[] {
  if (lawn.level > 1) return briefing(lawn);
  const sunAdvice = options.autoCollect ? ' for sun' : ', and collect the sun';
  return [
    ['Zombies are coming. Keep them out of the house!', 'title'],
    [`Plant ${PLANTS['sun-maker'].name}s by the house${sunAdvice}.`],
    [`Then put a ${PLANTS.shooter.name} in each row that a zombie enters.`],
  ];
}

/** It starts with what the score fell by. */
function describeLoss({ lost, forfeit, penalty }: Cost): string {
  if (lost === 0) return 'You had no points to lose.';
  if (penalty === 0) return `You lose ${lost} points: all that this try scored.`;
  if (forfeit === 0) return `You lose ${lost} points, as a penalty.`;
  return `You lose ${lost} points: this try's ${forfeit}, and ${penalty} more.`;
}

export function describeLives(view: View): string {
  const lives = livesLeft(view);
  return lives ? `You have ${count(lives, 'life', 'lives')} left.` : '';
}

function failureLines(cost: Cost, view: View): Line[] {
  if (view.options.endless) return [];
  const lives = describeLives(view);
  return [[describeLoss(cost), 'warn'], ...(lives ? [[lives, 'warn'] satisfies Line] : [])];
}

export function describeWin(level: number): string {
  return level === LEVELS.length ? 'The last level is won.' : `Level ${level} is won.`;
}

/** A level that is drawn afresh may have another guest. */
function retryLines(view: View): Line[] {
  const { level, breeds, twists } = view.lawn;
  const isRedrawn = level > 1 && failuresHere(view) % FAILURES_A_DRAW === 0;
  const guests = isRedrawn ? breeds.slice(levelAt(level)!.breeds.length) : [];
  return [
    [`Level ${level} again, ${isRedrawn ? 'with its twists drawn afresh' : 'from the start'}.`, 'title'],
    ...guests.map(warning),
    ...twistLines(twists),
  ];
}

const isLearning = ({ lawn }: View): boolean => lawn.level === 1 && lawn.clock < ticks(REMINDER_SECONDS);

/** Only what needs the player's attention is told: the rest is plain to see. */
function tell(event: GardenEvent, view: View): Line[] {
  switch (event.type) {
    case 'wave':
      if (event.wave > 1) return [];
      return [
        [view.lawn.zombies.length > 0 ? 'The first zombie is in the street.' : 'Something groans in the fog.', 'warn'],
      ];
    case 'weather':
      return event.twists.length > 0 ? twistLines(event.twists) : [['The sun is out, and the air is clear.', 'good']];
    case 'huge-wave-near':
      if (event.last) return [['The last wave is near, and it is the biggest!', 'danger']];
      return [['A crowd is gathering in the street!', 'danger']];
    case 'eaten':
      return [[`Your ${PLANTS[event.plant].name} in row ${event.row} is eaten.`, 'warn']];
    case 'surfaced':
      return [[`A ${ZOMBIES[event.zombie].name} comes up in row ${event.row}!`, 'warn']];
    case 'sun-faded':
      return isLearning(view) ? [[`${SUN.token} sun faded before you collected it.`, 'warn']] : [];
    case 'mower-started':
      return [[`The mower of row ${event.row} roars off. That row is now open!`, 'danger']];
    case 'level-started':
      return event.again ? retryLines(view) : briefing(view.lawn);
    case 'level-won':
      return [triumphLine({ what: describeWin(event.level), points: event.bonus })];
    case 'level-failed':
      return [
        [`${capital(article(ZOMBIES[event.zombie].name))} got into the house by row ${event.row}.`, 'danger'],
        ...failureLines(event, view),
      ];
    default:
      return [];
  }
}

export function narrate(events: readonly GardenEvent[], view: View): Line[] {
  return events.flatMap((event) => tell(event, view));
}

import type { Line } from '../../../engine/scene.ts';
import { ticks } from '../../../engine/time.ts';
import { count } from '../../../strings/prose.ts';
import { LEVELS, levelAt, plantsAt } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import { POINTS } from '../content/points.ts';
import { SUN } from '../content/sun.ts';
import { ZOMBIES } from '../content/zombies.ts';
import type { GardenEvent } from '../rules/events.ts';
import { livesLeft } from '../rules/queries/progress.ts';
import type { View } from '../rules/view.ts';

/** Faded sun is remarked on for this many seconds of level 1. An endless reminder would bury the news. */
const REMINDER_SECONDS = 30;

function briefing(level: number): Line[] {
  const { name, breeds } = levelAt(level);
  const plant = PLANTS[plantsAt(level).at(-1)!];
  const zombie = ZOMBIES[breeds.at(-1)!];
  return [
    [`Level ${level}: ${name}. Keep them out of the house.`, 'title'],
    [`New seed: the ${plant.name} ${plant.summary}.`, 'good'],
    [`Beware: the ${zombie.name} ${zombie.summary}.`, 'warn'],
  ];
}

export function opening({ lawn, options }: View): Line[] {
  if (lawn.level > 1) return briefing(lawn.level);
  const sunAdvice = options.autoCollect ? ' for sun' : ', and collect the sun';
  return [
    ['Zombies are coming. Keep them out of the house!', 'title'],
    [`Plant ${PLANTS['sun-maker'].name}s by the house${sunAdvice}.`],
    [`Then put a ${PLANTS.shooter.name} in each row that a zombie enters.`],
  ];
}

function failureCost(view: View): Line[] {
  if (view.outcome === 'lost') return [];
  const lives = livesLeft(view);
  const left = lives === null ? '' : ` You have ${count(lives, 'life', 'lives')} left.`;
  return [[`That costs ${POINTS.failure} points.${left}`, 'warn']];
}

const isLearning = ({ lawn }: View): boolean => lawn.level === 1 && lawn.clock < ticks(REMINDER_SECONDS);

/** Only what needs the player's attention is told: the rest is plain to see. */
function tell(event: GardenEvent, view: View): Line[] {
  switch (event.type) {
    case 'wave':
      return event.wave === 1 ? [['The first zombie is in the street.', 'warn']] : [];
    case 'huge-wave-near':
      if (event.last) return [['The last wave is near, and it is the biggest!', 'danger']];
      return [['A crowd is gathering in the street!', 'danger']];
    case 'eaten':
      return [[`Your ${PLANTS[event.plant].name} in row ${event.row} is eaten.`, 'warn']];
    case 'sun-faded':
      return isLearning(view) ? [[`${SUN.token} sun faded before you collected it.`, 'warn']] : [];
    case 'mower-started':
      return [[`The mower of row ${event.row} roars off. That row is now open!`, 'danger']];
    case 'level-started':
      return event.again ? [[`Level ${event.level} again, from the start.`, 'title']] : briefing(event.level);
    case 'level-won': {
      const level = event.level === LEVELS.length ? 'The last level' : `Level ${event.level}`;
      return [[`${level} is won, for ${event.points} points.`, 'good']];
    }
    case 'level-failed':
      return [
        [`A ${ZOMBIES[event.zombie].name} got into the house by row ${event.row}.`, 'danger'],
        ...failureCost(view),
      ];
    default:
      return [];
  }
}

export function narrate(events: readonly GardenEvent[], view: View): Line[] {
  return events.flatMap((event) => tell(event, view));
}

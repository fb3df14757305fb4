import type { Ending } from '../../engine/game.ts';
import type { Line } from '../../engine/scene.ts';
import { count, minutes } from '../../strings/prose.ts';
import { HEROES, LEVELS } from './content.ts';
import { villageName } from './narration.ts';
import { starsOf } from './panels.ts';
import { tallyOf } from './score.ts';
import type { Raid, Tally } from './state.ts';
import { targetsOf } from './village.ts';

export function accountOf({ buildings, walls, seconds, survivors, stars, score }: Tally, index: number): string {
  const deeds = `${count(buildings, 'building')} and ${count(walls, 'wall')} in ${minutes(seconds)}`;
  return `${LEVELS[index]!.name}: ${deeds}, ${count(survivors, 'survivor')}, ${count(stars, 'star')}, ${score} points.`;
}

function verdict(raid: Raid): [headline: string, why: string] {
  const left = `${villageName(raid)} holds out with ${count(targetsOf(raid.village).length, 'building')}.`;
  if (raid.phase === 'won') return ['Victory!', `The ${HEROES[raid.hero.kind].title} has razed all three villages.`];
  return [raid.phase === 'routed' ? 'The raid is routed' : 'Out of time', left];
}

export function ending(raid: Raid): Ending {
  const [headline, why] = verdict(raid);
  const tallies = [...raid.tallies, tallyOf(raid)];
  const levels = tallies.flatMap(({ stars, score, seconds, survivors }, index): Line[] => [
    [`${LEVELS[index]!.name.padEnd(11)}${starsOf(stars)}${`${score}`.padStart(6)}`, 'treasure'],
    [`took ${minutes(seconds)}, ${survivors} alive`, 'dim'],
  ]);
  return { headline, story: [[why], ...levels], report: [why, ...tallies.map(accountOf)] };
}

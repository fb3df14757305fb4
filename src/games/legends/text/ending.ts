import type { Ending } from '../../../engine/game.ts';
import type { Line } from '../../../engine/scene.ts';
import { count, listed } from '../../../strings/prose.ts';
import { REALMS } from '../content/realms.ts';
import { REWARDS } from '../content/rewards.ts';
import { isStanding } from '../rules/queries/heroes.ts';
import { realmOf } from '../rules/queries/land.ts';
import { called } from '../rules/queries/naming.ts';
import { tallyOf } from '../rules/queries/score.ts';
import type { Hero, View } from '../rules/view.ts';
import { sheet, tallied } from './describe.ts';

/** The foe that a lost run is put down to. */
export function victorOf({ battle }: View): { name: string } | undefined {
  const foes = battle?.foes ?? [];
  return foes.find((foe) => foe.champion && isStanding(foe)) ?? foes.find(isStanding) ?? foes[0];
}

function fateOf(view: View): string {
  const heroes = listed(view.party.map((hero) => called(view, hero)));
  if (view.outcome === 'won') return `${heroes} freed the three lands.`;
  const victor = victorOf(view);
  return `${heroes} fell${victor ? ` to ${victor.name}` : ''} in the ${realmOf(view).name}.`;
}

function heroTale(view: View, hero: Hero): string {
  const won = tallied([...hero.skills, ...hero.relics].map((id) => REWARDS[id].name));
  return `${called(view, hero)} reached level ${hero.level}${won.length > 0 ? `, and won ${listed(won)}` : ''}.`;
}

export function ending(view: View): Ending {
  const { deeds, party, outcome } = view;
  const fate = fateOf(view);
  const felled = deeds.felled.map(
    ({ name, epithet, rounds }) => `${name}, the ${epithet}, fell in ${count(rounds, 'round')}.`,
  );
  const tales = party.map((hero) => heroTale(view, hero));
  const sums = `${count(deeds.battles, 'battle')}, ${count(deeds.slain, 'monster')} slain, ${count(deeds.lairs, 'lair')}, ${count(deeds.encounters, 'encounter')}.`;
  return {
    headline: outcome === 'won' ? 'You are legends!' : 'The party has fallen',
    story: [[fate], ...felled.map((text): Line => [text, 'treasure']), [sums, 'dim']],
    tally: tallyOf(view),
    report: [
      fate,
      ...felled,
      ...tales,
      `Champions: ${deeds.champions} of ${REALMS.length}`,
      `Lairs: ${deeds.lairs}`,
      `Encounters: ${deeds.encounters}`,
      `Monsters slain: ${deeds.slain}`,
      `Battles: ${deeds.battles}`,
      `You fought ${count(deeds.rounds, 'round')}, fled ${count(deeds.fled, 'time')} and took ${count(deeds.steps, 'step')}.`,
      ...party.flatMap((hero) => ['', hero.name, ...sheet(view, hero).map(([name, value]) => `  ${name}: ${value}`)]),
    ],
  };
}

import type { Ending } from '../../../engine/game.ts';
import type { Line } from '../../../engine/scene.ts';
import { count, listed } from '../../../strings/prose.ts';
import { REALMS } from '../content/realms.ts';
import { isStanding } from '../rules/queries/heroes.ts';
import { realmOf } from '../rules/queries/land.ts';
import { called } from '../rules/queries/naming.ts';
import type { View } from '../rules/view.ts';
import { sheet } from './describe.ts';

export function ending(view: View): Ending {
  const { deeds, party, battle, outcome } = view;
  const heroes = listed(party.map((hero) => called(view, hero)));
  const victors = (battle?.foes ?? []).filter(isStanding);
  const victor = victors.find(({ champion }) => champion) ?? victors[0];
  const fate = victor
    ? `${heroes} fell to ${victor.name} in the ${realmOf(view).name}.`
    : `${heroes} freed the three lands.`;
  const tally = [
    `Champions: ${deeds.champions} of ${REALMS.length}`,
    `Lairs: ${deeds.lairs}`,
    `Monsters slain: ${deeds.slain}`,
    `Battles: ${deeds.battles}`,
  ];
  return {
    headline: outcome === 'won' ? 'You are legends!' : 'The party has fallen',
    story: [[fate], ...tally.map((text): Line => [text, 'dim'])],
    report: [
      fate,
      ...tally,
      `You fought ${count(deeds.rounds, 'round')}, fled ${count(deeds.fled, 'time')} and took ${count(deeds.steps, 'step')}.`,
      ...party.flatMap((hero) => ['', hero.name, ...sheet(view, hero).map(([name, value]) => `  ${name}: ${value}`)]),
    ],
  };
}

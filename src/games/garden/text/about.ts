import { POINTS } from '../content/points.ts';
import { SUN } from '../content/sun.ts';

export const about = [
  'Zombies cross the lawn from the street to your house, each along its own row. Plant things in their way. Fell every wave to win the level, and win eight levels to win the game.',
  `Sun buys plants. A token worth ${SUN.token} falls every ${SUN.fallsEvery} seconds and sun-makers give more, but each fades after ${SUN.fadesAfter} seconds unless you collect it. Grow sun-makers first, near the house. Sun does not carry over to the next level.`,
  'After you buy a plant, you must wait for the next of its kind. A zombie that reaches a plant eats it, and the plant fights on meanwhile. Each level won unlocks another plant.',
  "A zombie's hat tells its kind and its eye its health: O above half, o above a fifth, then x. The bar at the top marks the waves to come, with a capital Z for a crowd.",
  `Each row has one mower, which starts when a zombie gets through and clears that row. After that the row is open: a zombie in the house fails the level, which costs ${POINTS.failure} points and is played again. Each mower you keep is worth ${POINTS.mower}.`,
];

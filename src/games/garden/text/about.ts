import { POINTS } from '../content/points.ts';
import { SUN } from '../content/sun.ts';

export const about = [
  'Zombies cross the lawn from the street to your house, each along its own row. Plant things in their way. Fell every wave to win the level, and win eight levels to win the game and open the endless lawn.',
  `Sun buys plants. A token worth ${SUN.token} falls every ${SUN.fallsEvery} seconds and sun-makers give more, but each fades after ${SUN.fadesAfter} seconds unless you collect it. Grow sun-makers first, near the house. Sun does not carry over to the next level.`,
  'After you buy a plant, you must wait for the next of its kind. A zombie that reaches a plant eats it, and the plant fights on meanwhile.',
  'Every level but the first has a twist, such as night or fog, and you own more seeds than you can bring. Look at the lawn and its zombies, and choose before you plant.',
  'Each kind of zombie has its own shape and colour. Under a huddle stand its count and the initials of those behind. The bar at the top marks the waves to come, with a capital Z for a crowd.',
  `Each row has one mower, which starts when a zombie gets through and clears that row. Each that you keep is worth ${POINTS.mower} points. A zombie in the house fails the level, which is played again: you lose all that the try had scored, and up to ${POINTS.failure} points more.`,
];

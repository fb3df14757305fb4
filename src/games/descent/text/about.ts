import { LAST_DEPTH, SPARE_ARROWS } from '../content/floors.ts';
import { LONGEST_SHOT } from '../content/kinds.ts';
import { POINTS } from '../content/pay.ts';

export const about = [
  `Go down ${LAST_DEPTH} floors, and on each kill every beast. You hold a chart of the passages, but not of what lives in them. Every floor is proved to need no guess.`,
  'Hazards stand only in caves, one to a cave, and never move. Each visited place shows a clue for each kind, such as m2 for a smell of 2, and none where the clue is 0. Clues count the living, and steps are counted along passages. The bestiary says how each kind is sensed, how far it reaches and how it dies.',
  'An unvisited cave shows the letters of the kinds that may be in it. Exploring walks what clues of 0 clear, and the rest is yours to work out and mark. When no one clue helps, you are at a knot: suppose a hazard in some cave, and see whether two or three clues can still be met.',
  `An arrow flies 1 to ${LONGEST_SHOT} caves and hits only at exactly that distance. It bends with tunnels, which do not count, and goes straight through caves. Each floor adds the arrows that it needs, and you start with ${SPARE_ARROWS} to spare. A step into harm costs a heart, and so does a shot from an empty quiver.`,
  'The stairs open when every beast is dead, and the floor pays its gems, or a quarter of them after a hurt or a miss. At the stairs gems buy one relic of three, and a vow gives up a help for more gems. The second way down is harder, and pays double.',
  `A floor scores ${POINTS.floor}, with ${POINTS.hardFloor} more the hard way and ${POINTS.unhintedFloor} more with no hint. Each gem kept scores ${POINTS.gem}. A win adds ${POINTS.win}, with ${POINTS.heart} a heart and ${POINTS.arrow} an arrow, and opens the next rank. There is one life: quitting suspends the run.`,
];

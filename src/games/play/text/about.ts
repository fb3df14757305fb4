import { POINTS } from '../content/points.ts';

export const about = [
  'Somewhere in this maze is the end cave, with a monster in it. Reach it alive and you are the Dungeon Master. Once its monster is dead, daylight shows it from next door.',
  'Monsters live in caves, never in tunnels, and never move. A healthy one eats you; a wounded one does so half the time.',
  'You find them by smell, shown as green fog. A faint smell is exactly one monster, two steps away, so your next step is safe. A strong smell is a monster one step away, or several within two. Grey fog was smelt before a kill nearby, and may have faded.',
  'Exploring walks only what a glance clears. The rest is yours to work out: see where each smell could come from, weigh one against another, and mark what you find as safe or as a monster. A step into a marked or proven lair asks first, but a step that asks nothing may still be fatal.',
  'An arrow flies 1 to 5 caves and hits only at exactly that distance. It bends with tunnels, which do not count, and goes straight through caves. One hit wounds and a second kills. A miss at distance 1 proves that way safe.',
  `Gems score ${POINTS.gems.emerald} to ${POINTS.gems.diamond}, a kill ${POINTS.kill} and a win ${POINTS.win}, with up to ${POINTS.marksman} more for not missing. Unless it says that it needs luck, a dungeon can be won without a single risky step.`,
];

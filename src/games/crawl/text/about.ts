import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';

export const about = [
  `Go down ${DEPTHS.length} depths and seize the Sunken Crown from the Monster. You have one life: leaving suspends the run, and death ends it.`,
  `Walk into a monster to attack it. A bare hand takes ${HERO.blow} health, and a monster that survives strikes back at once. There are no dice: the digit beside a monster is the blows that kill it, and z means that it sleeps. Looking tells what anything does. DEADLY over the map means that the next turn could kill you.`,
  'Step next to a hunter and it hits you first, so let it come to you. A blow on a sleeping or unaware monster does double. A fight wakes sleepers nearby, and so does picking something up. When squares are marked, a big attack lands on them next turn: step off.',
  'Waiting heals nothing and kills teach nothing. Health comes from food, potions, fountains and each new depth, and power from what you find. Locked vaults hold the best of it, and there is not always a key for each.',
  'The ground treats monsters as it treats you. Lead them over traps and webs, fight them while they wade, and set fire to the grass that they stand in.',
];

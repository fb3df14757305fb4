import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';

export const about = [
  `Go down ${DEPTHS.length} depths and seize the Sunken Crown from its guardian. You have one life: leaving suspends the run, and death ends it.`,
  `Walk into a monster to attack it. A bare hand takes ${HERO.blow} health, and a monster that survives strikes back at once. There are no dice: looking tells what a blow will do. Let hunters come to you, and strike sleepers for double.`,
  'Free blows win fights. A monster that is held, slammed or reeling cannot strike back. Marked squares are hit next turn: step off, and the monster that misses reels. Tools and thrown things make such chances, and so does the ground.',
  'The small figure beside a monster is the blows that kill it. An arrow means that it has marked squares, a star on green that your blow is free, and z that it sleeps. Elites and guardians stand on purple. DEADLY over the map means that letting the turn pass would kill you.',
  'Waiting heals nothing, and once the bell tolls the drowned come hunting. Each staircase heals you and offers a boon. Its label tells what lies below.',
];

import type { Line } from '../../../engine/scene.ts';
import { HITS_TO_KILL } from '../content/limits.ts';
import { LANDMARKS } from '../content/tutorial.ts';
import { holdsAnything } from '../rules/queries/loot.ts';
import { here } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';

export interface Lesson {
  title: string;
  text: string;
  /** The button that does what it says. */
  button?: { label: string; action: string };
  applies(view: View): boolean;
}

const FIRE = { label: 'Fire', action: 'fire' };
const { fork, bend, lair } = LANDMARKS;

/** The most pressing first. Each is chosen from the view alone, so a player who strays is never out of step. */
const LESSONS: readonly Lesson[] = [
  {
    title: 'The end',
    text: 'In a real dungeon smells overlap. Look at each, and mark what you work out.',
    applies: ({ outcome }) => outcome === 'won',
  },
  {
    title: 'The end',
    text: 'A strong smell means stop and shoot. Restart to try again.',
    applies: ({ outcome }) => outcome === 'lost',
  },
  {
    title: 'Daylight',
    text: 'The last monster is dead, and its cave is the way out. Walk in to win.',
    applies: ({ daylight }) => daylight !== null,
  },
  {
    title: 'Loot',
    text: 'Something lies here. Arrows keep you alive, and gems add to your score.',
    button: { label: 'Take all', action: 'take-all' },
    applies: (view) => holdsAnything(here(view)),
  },
  {
    title: 'No arrows',
    text: 'Every arrow counts. Open the menu and restart.',
    applies: ({ quiver, leftBehind, places }) => quiver === 0 && leftBehind === 0 && fork in places,
  },
  {
    title: 'Two hits',
    text: 'That howl was a hit. One hit only wounds, so shoot that monster again.',
    button: FIRE,
    applies: ({ hits, slain }) => hits > slain * HITS_TO_KILL,
  },
  {
    title: 'A kill',
    text: 'The smell has gone with it. Walk on through its cave.',
    applies: ({ slain, places }) => slain > 0 && !(lair in places),
  },
  {
    title: 'On your own',
    text: 'Strong again: the last monster is next door. You know what to do.',
    button: FIRE,
    applies: (view) => view.slain > 0 && here(view).smell === 'strong',
  },
  {
    title: 'On your own',
    text: 'One more monster guards the way out. Follow your nose, and stop when the smell is strong.',
    applies: ({ slain }) => slain > 0,
  },
  {
    title: 'Strong smell, dense fog',
    text: 'A monster is one step away, and to meet it is death. Step back west to learn a trick.',
    applies: ({ at }) => at === bend,
  },
  {
    title: 'The crooked arrow',
    text: 'Arrows bend with tunnels and count only caves. Fire, aim east, and choose distance 1.',
    button: FIRE,
    applies: ({ at, places }) => at === fork && bend in places,
  },
  {
    title: 'Faint smell, light fog',
    text: 'One monster is exactly two steps away, so any one step is safe. Look to see where it could be. Then go east.',
    button: { label: 'Look', action: 'look' },
    applies: ({ at }) => at === fork,
  },
  {
    title: 'Walking',
    text: 'Nothing more this way. Go back to the fork, and then east.',
    applies: ({ places }) => fork in places,
  },
  {
    title: 'Walking',
    text: 'Where there is no smell, no monster is near and any step is safe. Move east, and see what you find.',
    applies: () => true,
  },
];

/** What the tutorial has to say now. Outside it there is nothing. */
export function lessonOf(view: View): Lesson | undefined {
  return view.options.tutorial ? LESSONS.find((lesson) => lesson.applies(view)) : undefined;
}

export function lessonLines(view: View): Line[] {
  const lesson = lessonOf(view);
  return lesson ? [[`${lesson.title}: ${lesson.text}`, 'accent']] : [];
}

import type { Line, Row } from '../../../engine/scene.ts';
import { button, label } from '../../../engine/widgets.ts';
import type { Size } from '../content/presets.ts';
import { sketch } from '../generate/from-picture.ts';
import type { Dungeon } from '../rules/state.ts';
import { here, holdsAnything, type View } from '../rules/view.ts';

const CAVES = [
  'S-o-5-o o-E', //
  '    | | |  ',
  '    * M-o  ',
  '      |    ',
  '      *    ',
];
const [FORK, BEND, LAIR] = [2, 3, 9];

export const TUTORIAL_SIZE: Size = {
  rows: 3,
  cols: 6,
  wrapped: false,
  interconnectivity: 0,
  treasure: 0,
  difficulty: 2,
};

export function tutorialDungeon(): Dungeon {
  return sketch(CAVES);
}

function lesson(view: View): [string, string, action?: [string, string]] {
  const { at, places, hits, slain } = view;
  const fire: [string, string] = ['Fire', 'fire'];
  if (view.outcome !== 'playing')
    return [
      'The end',
      view.outcome === 'won'
        ? 'That is all there is to it. Try a real dungeon next.'
        : 'A strong smell means stop and shoot. Restart to try again.',
    ];
  if (view.daylight !== null)
    return ['Daylight', 'The last monster is dead, and its cave is the way out. Walk in to win.'];
  if (holdsAnything(here(view)))
    return ['Loot', 'Something lies here. Arrows keep you alive, and gems score.', ['Take all', 'take-all']];
  if (view.quiver === 0 && view.leftBehind === 0 && places[FORK])
    return ['No arrows', 'Every arrow counts. Open the menu and restart.'];
  if (hits > slain * 2)
    return ['Two hits', 'That howl was a hit. One hit only wounds, so shoot that monster again.', fire];
  if (slain > 0 && !places[LAIR]) return ['A kill', 'The smell has gone with it. Walk on through its cave.'];
  if (slain > 0 && here(view).smell === 'strong')
    return ['On your own', 'Strong again: the last monster is next door. You know what to do.', fire];
  if (slain > 0)
    return ['On your own', 'One more monster guards the way out. Follow your nose, and stop when the smell is strong.'];
  if (at === BEND)
    return [
      'Strong smell, dense fog',
      'A monster is one step away, and to meet it is death. Step back west to learn a trick.',
    ];
  if (at === FORK && places[BEND])
    return [
      'The crooked arrow',
      'Arrows bend with tunnels and count only caves. Fire, aim east, and choose distance 1.',
      fire,
    ];
  if (at === FORK)
    return ['Faint smell, light fog', 'One monster is exactly two steps away, so any one step is safe. Go east.'];
  if (places[FORK]) return ['Walking', 'Nothing more this way. Go back to the fork, and then east.'];
  return [
    'Walking',
    'Where there is no smell, no monster is near and any step is safe. Move east, and see what you find.',
  ];
}

/** Always the same height, so that the map does not jump between lessons. */
export function coaching(view: View): Row[] {
  const [title, text, action] = lesson(view);
  const cut = text.length <= 54 ? text.length : text.lastIndexOf(' ', 54);
  return [
    [label(`${title} `, 'accent', true), { fill: '─' }],
    [text.slice(0, cut)],
    [text.slice(cut + 1)],
    action ? [button(...action)] : [],
  ];
}

/** The lesson for a player in text, or nothing outside the tutorial. */
export function lessonOf(view: View): Line[] {
  if (!view.options.tutorial) return [];
  const [title, text] = lesson(view);
  return [[`${title}: ${text}`, 'accent']];
}

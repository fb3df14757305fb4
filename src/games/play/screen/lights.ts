// What pointing at a place lights up. It is the rule of smell laid on the map, one smell at a time: weighing one
// against another is left to the player.
import type { Cell } from '../../../caves/maze.ts';
import { framedLook, litLook } from '../../../caves/screen/signs.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import { withinRange, type InRange, type Smell } from '../../../caves/smell.ts';
import type { Actor, Role } from '../../../engine/scene.ts';
import { capital } from '../../../strings/prose.ts';
import { holdsLivingMonster, knownExits } from '../rules/queries/places.ts';
import { hasOldSmell, isBlank, noteAt, tracesOf } from '../rules/queries/traces.ts';
import type { View } from '../rules/view.ts';
import { MARK_NAMES, TRACES } from '../text/describe.ts';

export interface Lights {
  actors: Actor[];
  caption: string;
}

const CAPTIONS: Readonly<Record<Smell, string>> = {
  none: 'No smell: nothing lives within two steps.',
  faint: 'Faint: exactly one monster, in a lit place.',
  strong: 'Strong: a monster 1 step off, or several 2 off.',
};
const UNSEEN_PASSAGE = ' 2? may be walled off.';

const rangeOf = (view: View, cell: Cell): InRange[] => withinRange(view.options, (one) => knownExits(view, one), cell);

function lit(view: View, places: InRange[], material: Role, caption: string): Lights {
  const actors = places.map(({ cell, steps, isSure }) => {
    const tag = `${steps}${isSure ? '' : '?'}`;
    const look = isBlank(view, cell) ? litLook(isSure ? material : 'belly', tag) : framedLook(material, tag);
    return actorAt(view.options, cell, look);
  });
  return { actors, caption: places.every(({ isSure }) => isSure) ? caption : caption + UNSEEN_PASSAGE };
}

function sourcesOf(view: View, cell: Cell): Lights {
  const { smell, slain } = view.places[cell]!;
  const range = rangeOf(view, cell);
  if (smell === 'none') {
    return lit(
      view,
      range.filter((one) => one.isSure && !view.places[one.cell]),
      'haze',
      CAPTIONS.none,
    );
  }
  const isOld = hasOldSmell(view, cell);
  const couldBeSource = ({ cell: other, steps }: InRange): boolean => {
    const place = view.places[other];
    if (smell === 'faint' && steps === 1) return false;
    return !place || holdsLivingMonster(place) || (isOld && place.monster === 'dead');
  };
  const mayBeOld = [...tracesOf(view).unplacedKills.keys()].some(({ era }) => era >= slain);
  let caption = CAPTIONS[smell];
  if (mayBeOld) caption = `${capital(smell)}, unless your kill in the dark ended it.`;
  if (isOld) caption = `Old: it was ${smell} before a kill. Smell it again.`;
  return lit(view, range.filter(couldBeSource), 'amber', caption);
}

function witnessesOf(view: View, cell: Cell): Lights {
  const witnesses = rangeOf(view, cell).filter((one) => one.cell in view.places);
  const mark = view.marks[cell];
  const trace = tracesOf(view).traceAt(cell);
  let caption = witnesses.length > 0 ? 'A monster here would smell in the framed places.' : 'Nothing is known of it.';
  if (trace) caption = capital(TRACES[trace][0]);
  if (mark && mark === noteAt(view, cell)) caption = `You marked it as ${MARK_NAMES[mark]}.`;
  if (cell === view.daylight) caption = 'Daylight: enter it to win.';
  return lit(view, witnesses, 'accent', caption);
}

/** For a smell, where it could come from. For an unvisited place, the smells that speak of it. */
export function lightsAt(view: View, cell: Cell): Lights {
  return cell in view.places ? sourcesOf(view, cell) : witnessesOf(view, cell);
}

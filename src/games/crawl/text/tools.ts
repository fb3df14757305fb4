// What a tool would do to a monster, in words, and the squares that it would happen over.
import { capital, listed } from '../../../strings/prose.ts';
import { SHOVE, type ToolId } from '../content/goods/tools.ts';
import { CODE, isHazard, terrainAt } from '../content/terrain.ts';
import { foreseeSlide } from '../rules/foresight.ts';
import { stepsTo } from '../rules/queries/foes.ts';
import { perk } from '../rules/queries/gear.ts';
import { flightOf } from '../rules/queries/ground.ts';
import type { Monster, View } from '../rules/view.ts';
import { theName } from './describe.ts';

interface Preview {
  path: number[];
  landing?: number;
  account: string;
}

function hazardNote({ chart }: View, path: readonly number[]): string {
  const hazards = path.map((cell) => terrainAt(chart, cell)).filter(isHazard);
  return hazards.length > 0 ? `, into the ${listed([...new Set(hazards.map(({ name }) => name))])}` : '';
}

export const PREVIEWS: Readonly<Record<Exclude<ToolId, 'blink'>, (view: View, foe: Monster, way: number) => Preview>> =
  {
    shove(view, foe, way) {
      const { path, struck } = foreseeSlide(view, 'shove', foe, way);
      // Foresight takes unseen ground for rock.
      const slams = struck !== undefined && view.chart.terrain[struck] !== CODE.unknown;
      const end = slams
        ? `It is slammed for ${SHOVE.slam + perk(view.hero, 'slam')}, and reels.`
        : 'You see nothing to slam it against.';
      return { path, landing: path.at(-1), account: `Shove ${theName(foe)}${hazardNote(view, path)}. ${end}` };
    },
    hook(view, foe, way) {
      const { path } = foreseeSlide(view, 'hook', foe, way);
      return { path, landing: path.at(-1), account: `Drag ${theName(foe)}${hazardNote(view, path)}. It reels.` };
    },
    swap(view, foe, way) {
      const { chart, hero } = view;
      const fate = foe.aim.includes(hero.at) ? 'takes its own attack' : 'reels';
      const account = `Trade places${hazardNote(view, [foe.at])}. ${capital(theName(foe))} ${fate}.`;
      return { path: flightOf(chart, hero.at, way, stepsTo(view, foe)), account };
    },
  };

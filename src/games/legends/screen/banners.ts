// What the last command won, over the map until the next.
import type { Row } from '../../../engine/scene.ts';
import { triumphBanner } from '../../../engine/triumph.ts';
import { label } from '../../../engine/widgets.ts';
import { listed } from '../../../strings/prose.ts';
import { called } from '../rules/queries/naming.ts';
import type { Moment, View } from '../rules/view.ts';
import { gainsText, landTriumph, lessonText } from '../text/moments.ts';

function payRows({ victory }: Moment): Row[] {
  if (!victory) return [];
  return [
    [
      label('Survivors ', 'dim'),
      label(`+${victory.gold} gold`, 'treasure'),
      label(`  +${victory.experience} experience`, 'accent'),
    ],
  ];
}

/** Heroes who reach a level together share its line. One who rises alone has room for what it raised. */
function riseRows(view: View, { rises }: Moment): Row[] {
  const last = rises.filter((rise) => rise === rises.findLast(({ hero }) => hero === rise.hero));
  const levels = [...new Set(last.map(({ level }) => level))].map((level): Row => {
    const heroes = last.filter((rise) => rise.level === level).map(({ hero }) => called(view, { name: hero }));
    return [label(`▲ LEVEL ${level} `, 'good', true), label(listed(heroes), 'hero')];
  });
  const gains = rises.length === 1 ? [[label(gainsText(rises[0]!), 'dim')]] : [];
  const lessons = rises.map((rise) => lessonText(view, rise)).filter(Boolean);
  return [...levels, ...gains, ...lessons.map((lesson): Row => [label(lesson, 'magic')])];
}

export function bannerOf(view: View): Row[] {
  const { moment, prizes } = view;
  if (!moment || view.battle) return [];
  const reward: Row[] =
    prizes.length > 0 && moment.victory?.site !== 'wilds' ? [[label('A reward waits.', 'magic', true)]] : [];
  const earned = [...payRows(moment), ...riseRows(view, moment), ...reward];
  if (moment.freed !== null) return triumphBanner({ ...landTriumph(view, moment.freed), earned });
  const headline = moment.victory?.site === 'lair' ? 'The lair is cleared!' : 'The battle is won!';
  return moment.victory ? [[label(headline, 'hero', true)], ...earned] : earned;
}

// Shots, sun, gauges and the other small things that lie over the figures.
import type { Frame, Role, Sprite } from '../../../../engine/scene.ts';
import { GAUGE_STEPS } from '../gauges.ts';
import { MOST_FOLLOWERS } from '../huddles.ts';
import { MEDIUM, OPAQUE, SMALL, bold, drawn, pattern, spritesFor, type Sprites } from './tiles.ts';

/** The line of a tile along which shots fly, at each size. */
const LINE_OF_FIRE = [1, 2, 3];

/** It spans a small tile, and has margins on the others. */
function gauge(steps: number, leastSize: number): Sprite {
  return drawn('good', (width, _, size) => {
    const [x, rightMargin] = size === SMALL ? [0, 0] : [2, size];
    const length = width - x - rightMargin;
    const filled = Math.round((length * steps) / GAUGE_STEPS);
    const bar = '━'.repeat(filled).padEnd(length, '·');
    return { rows: size < leastSize ? [] : [bar], x };
  });
}

function inFlight(role: Role, marks: string[], x = 0): Sprite {
  return bold(drawn(role, (_, __, size) => ({ rows: [marks[size] ?? marks[0]!], x, y: LINE_OF_FIRE[size] })));
}

function sun(heart: string): Frame[] {
  const rays = [[`(${heart})`], [`(${heart})`], ['\\ | /', `-(${heart})-`, '/ | \\']];
  return rays.map((rows, size) => ({ rows: rows.map((row) => row.replaceAll(' ', OPAQUE)), x: size + 1 }));
}

/** A huddle's count and initials make a tag in place of the legs. */
function tagPart(marks: (size: number) => string, place: number): Sprite {
  const frame = (_: number, height: number, size: number): Frame => ({
    rows: [marks(size)],
    x: size + place,
    y: height - 1,
  });
  return bold(drawn('hero', frame, 'text'));
}

function tag(sign: string): Sprite {
  return tagPart((size) => `§${sign}${OPAQUE.repeat(MOST_FOLLOWERS + size)}`, 0);
}

/** At its feet, where it hides nothing that tells the zombie's kind. */
function frost(): Sprite {
  const crystals = ['*   *', ' *     *', ' **     ** '];
  return bold(drawn('ice', (_, height, size) => ({ rows: [crystals[size]!], y: height - 1 }), 'ice'));
}

export function markSprites(): Sprites {
  return {
    pip: { ...inFlight('pipper', ['•', '●', '●']), ascii: inFlight('pipper', ['o']).frames },
    sleet: inFlight('ice', ['*', '*', '=*']),
    pod: { ...inFlight('bangroot', ['●']), ascii: inFlight('bangroot', ['0']).frames },
    splat: inFlight('hero', ['×'], -1),
    burst: inFlight('bangroot', ['✶'], -1),
    frost: frost(),
    huddle: tag('×'),
    'huddle-frost': { ...tag('*'), role: 'ice' },
    ...spritesFor([...Array(MOST_FOLLOWERS).keys()], (place) => [[`follower-${place}`, tagPart(() => '§', 2 + place)]]),
    blast: bold(pattern('title', '*#%', 'fire')),
    flame: bold(pattern('title', '^)(', 'fire')),
    gust: bold(pattern('puffball', '»    ')),
    sun: { role: 'treasure', ground: 'treasure', bold: true, frames: sun('☼') },
    'sun-fading': { role: 'dim', ground: 'treasure', frames: sun('·') },
    ...spritesFor([...Array(GAUGE_STEPS).keys()].slice(1), (steps) => [
      [`gauge-${steps}`, gauge(steps, SMALL)],
      // At the smallest size a zombie fills its tile, and only its eye tells its health.
      [`wound-${steps}`, gauge(steps, MEDIUM)],
    ]),
  };
}

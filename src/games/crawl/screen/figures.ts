// How the hero and monsters look. A monster is a letter and one mark, which is never a full-size letter or digit,
// nor an item's sign, so that a crowd does not read as a word.
import type { Frame, Look, Role, Sprite } from '../../../engine/scene.ts';
import { frames, layers, sprite, tint } from '../../../engine/widgets.ts';
import type { Folk } from '../content/behaviours.ts';
import { BREEDS } from '../content/breeds.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { isAiming, isGuardian, isOffBalance, isUnaware } from '../rules/queries/foes.ts';
import { forecast } from '../rules/queries/forecast.ts';
import type { Monster, View } from '../rules/view.ts';
import { SIZES, opaque } from './tile.ts';

/** On a large tile the letter is the head of a body. The fourth column is left for marks. */
// prettier-ignore
const BODIES: Readonly<Record<Folk | 'guardian', [top: string, bottom: string]>> = {
  goblin: ['‹§›', '/▀\\'], orc: ['▄§▄', '╯█╰'],  dead: [' § ', '/≡\\'],  beast: ['^§^', '┌▀┐'],
  vermin: ['\\§/', '/▀\\'], plant: ['(§)', '_║_'], water: ['(§)', '╯│╰'], fire: [')§(', '╰▀╯'],
  frost: ['╲§╱', '┌▀┐'],   arcane: ['«§»', ' ▼ '], made: ['[§]', '╝▀╚'],  guardian: ['▲§▲', '███'],
};

/** In ASCII the blocks of a body would read as wall. */
const PLAIN_BODY = frames(opaque('§ '), [' §  ', '/_\\ '].map(opaque));

interface Sign {
  mark: string;
  ascii: string;
  role: Role;
}

/** The most pressing first. */
const SIGNS = {
  aiming: { mark: '↑', ascii: '^', role: 'hero' },
  open: { mark: '*', ascii: '*', role: 'good' },
  asleep: { mark: 'ᶻ', ascii: '_', role: 'accent' },
  guardian: { mark: '♦', ascii: '+', role: 'treasure' },
  elite: { mark: '★', ascii: '+', role: 'treasure' },
} satisfies Record<string, Sign>;

/** For one blow, two and so on. The last stands for any more. */
const RAISED = '¹²³⁴⁵⁶⁷⁸⁹⁺';

const at = (x: number, y: number, mark: string): Frame => ({ rows: [mark], x, y });

export function figureSprites(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = {
    hero: {
      ...sprite('hero', opaque('@ '), [' @ /', '/█╯ '].map(opaque)),
      ascii: frames(opaque('@ '), [' @ /', '/H\\ '].map(opaque)),
      bold: true,
      ground: 'accent',
    },
    threatened: { ...sprite('hero', at(1, 0, '<'), { rows: ['>  <', '   <'] }), bold: true },
    grave: { ...sprite('danger', opaque('† '), ['╭†─╮', '│  │'].map(opaque)), bold: true },
    tint: tint('monster', SIZES),
    blows: { role: 'text', frames: [{ rows: [] }, at(3, 1, '§')] },
    raised: { role: 'dim', frames: [at(1, 0, '§'), { rows: [] }], ascii: [{ rows: [] }] },
  };
  for (const [folk, body] of Object.entries(BODIES)) {
    const large = body.map((row) => opaque(`${row} `));
    sprites[`foe-${folk}`] = { ...sprite('monster', opaque('§ '), large), ascii: PLAIN_BODY, bold: true };
  }
  for (const [name, { mark, ascii, role }] of Object.entries(SIGNS)) {
    const placed = (one: string): Frame[] => [at(1, 0, one), at(3, 0, one)];
    sprites[`is-${name}`] = { role, bold: true, frames: placed(mark), ascii: placed(ascii) };
  }
  return sprites;
}

function signOf(foe: Monster): keyof typeof SIGNS | undefined {
  if (isAiming(foe)) return 'aiming';
  if (isOffBalance(foe)) return 'open';
  if (foe.asleep) return 'asleep';
  if (isGuardian(foe)) return 'guardian';
  return foe.elite ? 'elite' : undefined;
}

function bodyOf(foe: Monster, role: Role): Look {
  const { folk, letter } = BREEDS[foe.breed];
  return `foe-${isGuardian(foe) ? 'guardian' : folk}:${role}=${letter}`;
}

function backdropOf(foe: Monster): Role {
  if (isAiming(foe)) return 'blood';
  if (isOffBalance(foe)) return 'good';
  if (foe.elite || isGuardian(foe)) return 'magic';
  return isUnaware(foe) ? 'hero' : 'monster';
}

function toneOf({ conditions }: Monster): Role {
  if (conditions.burning) return 'fire';
  return conditions.poisoned ? 'smell' : 'text';
}

export function foeLook(view: View, foe: Monster): Look {
  const sign = signOf(foe);
  const blows = Math.min(forecast(view, foe).blowsToKill, RAISED.length);
  const tone = toneOf(foe);
  // The breeds' own colours would not all read on the two bright backdrops.
  const ink = sign === 'aiming' || sign === 'open' ? 'hero' : BREEDS[foe.breed].role;
  return layers(
    `tint:${backdropOf(foe)}`,
    bodyOf(foe, ink),
    `blows:${tone}=${blows < RAISED.length ? blows : '+'}`,
    sign ? `is-${sign}` : `raised:${tone}=${RAISED[blows - 1]}`,
  );
}

export const recalledLook = (foe: Monster): Look => bodyOf(foe, 'faint');

export function heroLook(view: View): Look {
  if (view.outcome === 'lost') return 'grave';
  return threatAt(view, view.hero.at) > 0 ? layers('hero', 'tint:blood', 'threatened') : 'hero';
}

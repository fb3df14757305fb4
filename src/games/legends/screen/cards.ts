import { filledOf } from '../../../engine/numbers.ts';
import type { Look, Role } from '../../../engine/scene.ts';
import { healthRole, layers } from '../../../engine/widgets.ts';
import { clipped } from '../../../strings/width.ts';
import { ELEMENTS, ELEMENT_IDS } from '../content/elements.ts';
import { CLASSES } from '../content/heroes.ts';
import { KINDS, MOVES } from '../content/monsters.ts';
import { couldFaint, threat, victimsOf } from '../rules/queries/combat.ts';
import { actorOf, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { BAR_STEPS } from './pictures/arena.ts';

/** What the smallest card holds on a line. */
const LINE = 17;
/** The room that the arrows take, round the name of the hero who acts. */
const POINTERS = 4;

/** A layer of text. Names come from files, and a bar in one would start another layer. */
export const caption = (sprite: string, role: Role, text: string): string =>
  `${sprite}:${role}=${text.replaceAll('|', '/')}`;

/** At most four characters. */
const brief = (amount: number): string => (amount < 10_000 ? `${amount}` : `${Math.floor(amount / 1000)}k`);

function bar(sprite: string, value: number, full: number, role: Role = healthRole(value, full)): string {
  return caption(`${sprite}-${filledOf(value, full, BAR_STEPS)}`, role, brief(value).padEnd(4));
}

function struckLayer({ struck }: Hero | Foe): string | false {
  if (struck === null) return false;
  return struck > 0 ? caption('struck', 'danger', `-${brief(struck)}`) : caption('struck', 'dim', 'miss');
}

function intentLayer(view: View, foe: Foe): string {
  const { name, reach, power } = MOVES[foe.move];
  const victims = victimsOf(view, foe);
  if (victims.length === 0) return caption('intent', 'warn', reach === 'none' ? `${name}!` : '');
  const damage = brief(Math.max(...victims.map((hero) => threat(view, foe, hero).damage)));
  const room = LINE - `${name}  ${damage}`.length;
  const whom = victims.length > 1 ? 'all' : clipped(called(view, victims[0]!), room);
  return caption('intent', power > 1 ? 'danger' : 'warn', `${name} ${whom} ${damage}`);
}

export function foeCard(view: View, foe: Foe): Look {
  const name = clipped(foe.name, LINE);
  if (!isStanding(foe)) return layers(caption('top', 'faint', name), 'slain:faint', struckLayer(foe));
  const marks = ELEMENT_IDS.map((id, at) => {
    const { lowers, short, role } = ELEMENTS[id];
    return foe.lowered[lowers] > 0 && caption(`mark-${at + 1}`, role, `-${short}`);
  });
  return layers(
    caption('top', foe.champion ? 'treasure' : 'text', name),
    `${foe.kind}:${KINDS[foe.kind].role}`,
    foe.champion && 'crown',
    caption('mark-0', 'dim', `L${foe.level}`),
    ...marks,
    struckLayer(foe),
    bar('life', foe.health, foe.fullHealth),
    intentLayer(view, foe),
  );
}

function nameLayer(view: View, battle: Battle, hero: Hero): string {
  const name = clipped(called(view, hero), LINE - POINTERS);
  if (!isStanding(hero)) return caption('name', 'faint', name);
  return hero === actorOf(view, battle) ? caption('name', 'accent', `▶ ${name} ◀`) : caption('name', 'text', name);
}

export function heroCard(view: View, battle: Battle, hero: Hero): Look {
  const isUp = isStanding(hero);
  const isGuarding = isUp && hero.guarding;
  const isInDanger = isUp && couldFaint(view, battle, hero);
  return layers(
    isUp ? `${hero.class}:${CLASSES[hero.class].role}` : 'fainted:faint',
    nameLayer(view, battle, hero),
    caption('mark-0', 'dim', `L${hero.level}`),
    isGuarding && caption('mark-1', 'ally', '[]'),
    isInDanger && caption('mark-2', 'danger', '!!!'),
    struckLayer(hero),
    bar('health', hero.health, fullHealth(hero)),
    bar('mana', hero.mana, hero.fullMana, 'water'),
  );
}

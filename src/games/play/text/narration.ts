import { cued } from '../../../engine/cues.ts';
import type { Line } from '../../../engine/scene.ts';
import { count, listed } from '../../../strings/prose.ts';
import { ITEMS, PLURALS, type Item } from '../content/presets.ts';
import { kindOf } from '../rules/queries/maze.ts';
import type { Place, PlayEvent, ShotResult, Smell } from '../rules/state.ts';
import { amountOf, exitTo, here, type View } from '../rules/view.ts';

export function itemCount(item: Item, amount: number): string {
  return count(amount, item, PLURALS[item]);
}

/** "2 rubies and 1 arrow", or the empty string. */
export function things(pile: Pick<Place, 'arrows' | 'treasure'>): string {
  return listed(ITEMS.filter((item) => amountOf(pile, item) > 0).map((item) => itemCount(item, amountOf(pile, item))));
}

export const SMELLS: Readonly<Record<Smell, Line>> = {
  none: ['There is no smell.'],
  faint: ['There is a faint smell: one monster, two steps away.', 'smell'],
  strong: ['There is a strong smell: a monster next door, or several two steps away.', 'warn'],
};

const SHOTS: Readonly<Record<ShotResult, Line>> = {
  miss: ['You miss: the arrow clatters away in the dark.', 'dim'],
  wound: ['GRRR... A howl! You have wounded a monster.', 'danger'],
  kill: ['GRRR... A last howl, then silence. You have killed a monster.', 'good'],
};

export function monsterLines({ monster }: Place): Line[] {
  return monster === 'dead'
    ? [['A dead monster lies here.', 'dim']]
    : monster === 'none'
      ? []
      : [[`A ${monster} monster is here with you.`, 'danger']];
}

export function daylightLines(view: View): Line[] {
  const way = view.daylight !== null && exitTo(view, view.daylight);
  return way ? [[`Daylight shines from the ${way}. That is the end cave: enter it to win.`, 'treasure']] : [];
}

export function opening(view: View): Line[] {
  const goal: Line = [
    'Reach the hidden end cave alive to become the Dungeon Master. A monster guards it: two arrows kill.',
    'title',
  ];
  const luck: Line[] =
    view.fair || view.options.tutorial ? [] : [['This dungeon needs luck: care alone may not win it.', 'warn']];
  const { smell } = here(view);
  return [goal, ...luck, ...(smell === 'none' ? [] : [SMELLS[smell]])];
}

function tell(event: PlayEvent, view: View): Line[] {
  const place = here(view);
  switch (event.type) {
    case 'moved': {
      const walk = `You go ${event.direction}, into a ${kindOf(place.exits)}.`;
      if (view.outcome !== 'playing') return [[walk]];
      const found = things(place);
      const corpse = place.monster === 'dead' ? ' A dead monster lies here.' : '';
      return [
        [`${walk}${corpse}${found && ` You find ${found}.`}`],
        ...(place.smell === 'none' ? [] : [SMELLS[place.smell]]),
      ];
    }
    case 'took':
      return [
        [
          `You take ${listed(ITEMS.flatMap((item) => (event.items[item] ? itemCount(item, event.items[item]) : [])))}.`,
          'item',
        ],
      ];
    case 'shot': {
      const [text, role] = SHOTS[event.result];
      return [[`${text}${view.quiver === 0 ? ' That was your last arrow.' : ''}`, role!]];
    }
    case 'smell-changed':
      return [
        [
          event.smell === 'none' ? 'The smell is gone.' : 'The smell fades to faint: one monster, two steps away.',
          'smell',
        ],
      ];
    case 'daylight':
      return daylightLines(view);
    case 'mauled':
      return [['A wounded monster mauls you, but you survive, wounded.', 'danger']];
    case 'eaten':
      return [
        [`A ${event.monster === 'wounded' ? 'wounded ' : ''}monster rears up and eats you. You are dead.`, 'danger'],
      ];
    case 'won':
      return [['You reach the end cave alive. You win: you are the Dungeon Master!', 'good']];
  }
}

export function narrate(events: readonly PlayEvent[], view: View): Line[] {
  return events.flatMap((event) => tell(event, view));
}

/** What happened on a walk that a look at its end would not tell. */
export function besidesMoving(events: readonly PlayEvent[], view: View): Line[] {
  return narrate(
    events.filter(({ type }) => type === 'mauled' || type === 'took'),
    view,
  );
}

export const soundsOf = cued<PlayEvent, View>([
  ['victory', ({ type }) => type === 'won'],
  ['death', ({ type }) => type === 'eaten'],
  ['hurt', ({ type }) => type === 'mauled'],
  ['howl', (event) => event.type === 'shot' && event.result !== 'miss'],
  ['bow', (event) => event.type === 'shot' && event.result === 'miss'],
  ['pickup', ({ type }) => type === 'took'],
  ['step', ({ type }) => type === 'moved'],
]);

import { kindOf } from '../../../caves/maze.ts';
import type { Line, Role } from '../../../engine/scene.ts';
import { triumphLine } from '../../../engine/triumph.ts';
import type { Direction } from '../../../grid/directions.ts';
import { listed } from '../../../strings/prose.ts';
import { ITEMS, type Item } from '../content/items.ts';
import type { PlayEvent } from '../rules/events.ts';
import { here } from '../rules/queries/places.ts';
import type { ShotResult, View } from '../rules/view.ts';
import { MARK_NAMES, daylightLines, itemCount, lootList, smellLines } from './describe.ts';

const SHOTS: Readonly<Record<ShotResult, [string, Role]>> = {
  miss: ['You miss: the arrow clatters away in the dark.', 'dim'],
  wound: ['GRRR... A howl! You have wounded a monster.', 'danger'],
  kill: ['GRRR... A last howl, then silence. You have killed a monster.', 'good'],
};

export function goalLines(view: View): Line[] {
  const goal: Line = [
    'Reach the hidden end cave alive to become the Dungeon Master. A monster guards it: two arrows kill.',
    'title',
  ];
  if (view.fair || view.options.tutorial) return [goal];
  return [goal, ['This dungeon needs luck: care alone may not win it.', 'warn']];
}

export function opening(view: View): Line[] {
  return [...goalLines(view), ...smellLines(here(view))];
}

function tellMove(direction: Direction, view: View): Line[] {
  const place = here(view);
  let text = `You go ${direction}, into a ${kindOf(place.exits)}.`;
  if (view.outcome !== 'playing') return [[text]];
  if (place.monster === 'dead') text += ' A dead monster lies here.';
  const found = lootList(place);
  if (found) text += ` You find ${found}.`;
  return [[text], ...smellLines(place)];
}

function tellTaking(amounts: Partial<Record<Item, number>>): Line {
  const taken = ITEMS.filter((item) => amounts[item]).map((item) => itemCount(item, amounts[item]!));
  return [`You take ${listed(taken)}.`, 'item'];
}

function tellShot(result: ShotResult, view: View): Line {
  const [text, role] = SHOTS[result];
  return [view.quiver === 0 ? `${text} That was your last arrow.` : text, role];
}

function tell(event: PlayEvent, view: View): Line[] {
  switch (event.type) {
    case 'moved':
      return tellMove(event.direction, view);
    case 'took':
      return [tellTaking(event.items)];
    case 'shot':
      return [tellShot(event.result, view)];
    case 'marked': {
      const place = `row ${event.row}, column ${event.col}`;
      return [
        [
          event.mark === 'none'
            ? `You rub out the mark at ${place}.`
            : `You mark ${place} as ${MARK_NAMES[event.mark]}.`,
          'dim',
        ],
      ];
    }
    case 'smell-changed':
      if (event.smell === 'none') return [['The smell is gone.', 'smell']];
      return [['The smell fades to faint: one monster, two steps away.', 'smell']];
    case 'daylight':
      return daylightLines(view);
    case 'mauled':
      return [['A wounded monster mauls you, but you survive, wounded.', 'danger']];
    case 'eaten': {
      const monster = event.monster === 'wounded' ? 'wounded monster' : 'monster';
      return [[`A ${monster} rears up and eats you. You are dead.`, 'danger']];
    }
    case 'won':
      return [triumphLine({ what: 'You win: you are the Dungeon Master!' })];
  }
}

export function narrate(events: readonly PlayEvent[], view: View): Line[] {
  return events.flatMap((event) => tell(event, view));
}

/** What happened on a walk that a look at its end would not tell. */
export function besidesMoving(events: readonly PlayEvent[], view: View): Line[] {
  const lasting = events.filter(({ type }) => type === 'mauled' || type === 'took');
  return narrate(lasting, view);
}

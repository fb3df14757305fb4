import type { Action, Controller, Controls, Hands, Press } from '../../engine/controls.ts';
import { DIRECTIONS, isDirection, type Direction } from '../../grid/directions.ts';
import { CAMPS, TROOP_KINDS } from './content.ts';
import { ahead } from './field.ts';
import { isReloaded, isRested } from './hero.ts';
import { Keyboard } from './keyboard.ts';
import { allows } from './orders.ts';
import type { Raid } from './state.ts';
import { canStandOn } from './village.ts';

const ARROWS: Readonly<Record<Direction, string>> = { north: 'up', east: 'right', south: 'down', west: 'left' };

/** An action's id is its command, with dashes for spaces. */
const ACTIONS: Action[] = [
  { id: 'attack', keys: ['space'], label: 'attack', help: 'Strike where you face' },
  { id: 'special', keys: ['l'], label: 'special', help: 'Leviathan axe, or Eagle arrow' },
  { id: 'heal', keys: ['h'], label: 'heal', help: "Raise the army's health by half" },
  { id: 'rage', keys: ['r'], label: 'rage', help: 'Double damage and speed for a time' },
  { id: 'nuke', keys: ['n'], label: 'nuke', help: 'Destroy the town hall, once in a run' },
  ...DIRECTIONS.map((direction) => ({
    id: `face-${direction}`,
    keys: [`shift+${ARROWS[direction]}`],
    label: 'turn',
    help: 'Turn without a step',
    group: 'face',
  })),
  ...TROOP_KINDS.flatMap((troop, row) =>
    CAMPS.map((camp) => ({
      id: `send-${troop}-${camp}`,
      keys: [`${row * CAMPS.length + camp}`],
      label: troop,
      help: `Send one ${troop} from camp 1, 2 or 3`,
      group: troop,
    })),
  ),
];

const commandOf = (action: string): string => action.replaceAll('-', ' ');

/** A held key starts to repeat within this many ticks, and then comes again within the second figure. */
const REPEAT_DELAY = 5;
const REPEAT_GAP = 2;

/**
 * A tap is an order, which waits until the hero is ready. A repeat counts only when the hero is ready now, so none is
 * left over when the key is let go.
 *
 * A terminal repeats only the last key pressed, so any other key silences a held direction for good. The walk then
 * carries on by itself while those keys keep coming, and ends at an obstacle, a turn or another direction.
 */
class Commander implements Controller {
  private readonly hands: Hands<Raid>;
  private readonly keyboard = new Keyboard();
  private carried?: { direction: Direction; ticks: number };
  private clock: number;

  constructor(hands: Hands<Raid>) {
    this.hands = hands;
    this.clock = hands.view().clock;
  }

  press({ key, action }: Press): void {
    if (action === undefined || action === 'confirm') return void (this.carried = undefined);
    const raid = this.hands.view();
    const held = this.keyboard.held;
    const isRepeat = key !== '' && this.keyboard.hear(action);
    // Keys that were meant for the last blow of a level are not worth a complaint.
    if (raid.phase !== 'fighting') return;

    if (isDirection(action) || action.startsWith('face-')) this.carried = undefined;
    else if (isDirection(held)) this.carried = { direction: held, ticks: REPEAT_DELAY };
    else if (this.carried) this.carried.ticks = isRepeat ? REPEAT_GAP : REPEAT_DELAY;

    if (isDirection(action)) {
      if (!isRepeat || isRested(raid)) this.walk(action);
    } else if (action === 'attack') {
      if (!raid.hero.willStrike && (!isRepeat || isReloaded(raid))) this.hands.send('attack');
    } else {
      this.hands.send(commandOf(action));
    }
    this.carryOn();
  }

  stepped(): void {
    const { clock } = this.hands.view();
    if (clock === this.clock) return;
    this.clock = clock;
    this.keyboard.tick();
    if (this.carried && --this.carried.ticks <= 0) this.carried = undefined;
    this.carryOn();
  }

  keys(): string[] {
    return this.hands.view().hero.health > 0 ? ['move', 'attack', 'face-north'] : [];
  }

  offered(): string[] {
    const raid = this.hands.view();
    return ACTIONS.map(({ id }) => id).filter((id) => allows(raid, commandOf(id)));
  }

  private walk(direction: Direction): void {
    const { willStep, facing } = this.hands.view().hero;
    if (willStep !== direction || facing !== direction) this.hands.send(`move ${direction}`);
  }

  private carryOn(): void {
    if (!this.carried) return;
    const raid = this.hands.view();
    const { direction } = this.carried;
    const isOpen = allows(raid, `move ${direction}`) && canStandOn(raid.village, ahead(raid.hero, direction));
    if (!isOpen) this.carried = undefined;
    else if (isRested(raid)) this.walk(direction);
  }
}

export const controls: Controls<Raid> = { actions: ACTIONS, attach: (hands) => new Commander(hands) };

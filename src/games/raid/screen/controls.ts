import type { Action, Controller, Controls, Press, Ui } from '../../../engine/controls.ts';
import { DIRECTIONS, isDirection, type Direction } from '../../../grid/directions.ts';
import { CAMPS } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import { TROOP_KINDS } from '../content/troops.ts';
import { allows } from '../rules/commands.ts';
import { ahead } from '../rules/queries/field.ts';
import { inSights, isReloaded, isRested } from '../rules/queries/hero.ts';
import { canStandOn } from '../rules/queries/village.ts';
import type { View } from '../rules/view.ts';
import { Keyboard } from './keyboard.ts';

const ARROWS: Readonly<Record<Direction, string>> = { north: 'up', east: 'right', south: 'down', west: 'left' };

/** The id of an order is its command, with dashes for spaces. */
const ACTIONS: Action[] = [
  { id: 'attack', keys: ['space'], label: 'attack', help: 'Strike where you face' },
  { id: 'special', keys: ['l'], label: 'special', help: 'Leviathan axe, or Eagle arrow' },
  { id: 'heal', keys: ['h'], label: 'heal', help: "Raise the army's health by half" },
  { id: 'rage', keys: ['r'], label: 'rage', help: 'Double damage and speed for a time' },
  { id: 'nuke', keys: ['n'], label: 'nuke', help: 'Destroy the town hall, once in a run' },
  { id: 'fast', keys: ['f'], label: 'fast', help: 'Hurry time on, once your hero has fallen' },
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

const isOnTarget = (view: View): boolean =>
  inSights(view, HEROES[view.hero.kind].weapon).some(({ kind }) => kind !== 'wall');

/** A held key starts to repeat within this many ticks, and then comes again within the second figure. */
const REPEAT_DELAY = 6;
const REPEAT_GAP = 2;
/** Taps that come faster than the hero walks are kept, up to this many. */
const MOST_TAPS = 2;
const HASTE = 4;

/**
 * A tap is an order, which waits until the hero is ready. A repeat counts only when the hero is ready now, so none is
 * left over when the key is let go.
 *
 * A terminal repeats only the last key pressed, so attacking silences a held direction, and walking a held attack.
 * The silenced key is taken to be down still, for as long as the other keeps coming.
 */
class Commander implements Controller {
  private readonly ui: Ui<View>;
  private keyboard = new Keyboard();
  private taps: Direction[] = [];
  private silenced?: { action: Direction | 'attack'; ticks: number };
  private isHasty = false;
  private clock: number;

  constructor(ui: Ui<View>) {
    this.ui = ui;
    this.clock = ui.view().clock;
  }

  press({ key, action }: Press): void {
    if (action === undefined) return;
    if (action === 'confirm') return this.letGo();
    if (action === 'fast') return this.toggleHaste();
    // Keys that were meant for the last blow of a level are not worth a complaint.
    if (this.view.phase !== 'fighting') return;
    if (this.view.hero.health === 0 || !(isDirection(action) || action === 'attack')) {
      if (action.startsWith('face-')) this.letGo();
      return void this.ui.send(commandOf(action));
    }

    const { held } = this.keyboard;
    const isRepeat = key !== '' && this.keyboard.hear(action);
    if (isDirection(action)) this.walk(action, isRepeat);
    else this.strike(isRepeat);
    this.noteSilence(action, held, isRepeat);
    this.carryOn();
  }

  stepped(): void {
    const { clock, phase, hero } = this.view;
    if (phase !== 'fighting' && this.isHasty) this.toggleHaste();
    if (phase !== 'fighting' || hero.health === 0) return this.letGo();
    if (clock === this.clock) return;
    this.clock = clock;
    this.keyboard.tick();
    if (this.silenced && --this.silenced.ticks <= 0) this.silenced = undefined;
    const tap = hero.willStep ? undefined : this.taps.shift();
    if (tap) this.walk(tap, false);
    this.carryOn();
  }

  keys(): string[] {
    return this.view.hero.health > 0 ? ['move', 'attack', 'face-north'] : ['fast'];
  }

  offered(): string[] {
    return ACTIONS.map(({ id }) => id).filter((id) =>
      id === 'fast' ? this.mayHasten : allows(this.view, commandOf(id)),
    );
  }

  private get view(): View {
    return this.ui.view();
  }

  private get mayHasten(): boolean {
    return this.view.phase === 'fighting' && this.view.hero.health === 0;
  }

  private walk(direction: Direction, isRepeat: boolean): void {
    const { willStep } = this.view.hero;
    if (isRepeat) this.taps = [];
    if (isRepeat && (willStep === direction || !isRested(this.view))) return;
    if (isRepeat || !willStep) this.ui.send(`move ${direction}`);
    else this.taps = [...this.taps.slice(0, MOST_TAPS - 1), direction];
  }

  private strike(isRepeat: boolean): void {
    if (!this.view.hero.willStrike && (!isRepeat || isReloaded(this.view))) this.ui.send('attack');
  }

  private noteSilence(action: Direction | 'attack', held: string | undefined, isRepeat: boolean): void {
    const isPartner = (other?: string): other is Direction | 'attack' =>
      action === 'attack' ? isDirection(other) : other === 'attack';
    if (isPartner(held)) this.silenced = { action: held, ticks: REPEAT_DELAY };
    else if (!this.silenced || !isPartner(this.silenced.action)) this.silenced = undefined;
    // Whoever holds the attack on a building wants to stay on it, and has most likely let the direction go.
    else if (isRepeat && action === 'attack' && isOnTarget(this.view)) this.silenced = undefined;
    else this.silenced.ticks = isRepeat ? REPEAT_GAP : REPEAT_DELAY;
  }

  private carryOn(): void {
    const action = this.silenced?.action;
    if (action === 'attack') this.strike(true);
    else if (action && canStandOn(this.view.village, ahead(this.view.hero, action))) this.walk(action, true);
    else this.silenced = undefined;
  }

  private letGo(): void {
    this.keyboard = new Keyboard();
    this.taps = [];
    this.silenced = undefined;
  }

  private toggleHaste(): void {
    if (!this.isHasty && !this.mayHasten) return this.ui.say('Time can be hurried only once your hero has fallen.');
    this.isHasty = !this.isHasty;
    this.ui.pace(this.isHasty ? HASTE : 1);
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new Commander(ui) };

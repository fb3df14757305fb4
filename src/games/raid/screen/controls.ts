import type { Controller, Controls, Mode, Press, Ui } from '../../../engine/controls.ts';
import { isDirection, type Direction } from '../../../grid/directions.ts';
import { HEROES } from '../content/heroes.ts';
import { allows } from '../rules/commands.ts';
import { ahead } from '../rules/queries/field.ts';
import { inSights, isReloaded, isRested } from '../rules/queries/hero.ts';
import { canStandOn } from '../rules/queries/village.ts';
import type { View } from '../rules/view.ts';
import { ArmyChooser } from './army.ts';
import { ACTIONS, commandOf } from './bindings.ts';
import { Keyboard } from './keyboard.ts';
import { askToGiveUp, offerRetry } from './questions.ts';

/** The actions whose keys a player holds down. */
type Holdable = Direction | 'attack';

/** A key that is taken to be down though it no longer repeats, and for how many ticks more. */
interface Silenced {
  action: Holdable;
  ticks: number;
}

const isHoldable = (action: string): action is Holdable => action === 'attack' || isDirection(action);

/** Whether the two can go on at once, as a walk and an attack can. */
function goesWith(action: Holdable, other: string | undefined): other is Holdable {
  return action === 'attack' ? isDirection(other) : other === 'attack';
}

const isOnTarget = (view: View): boolean =>
  inSights(view, HEROES[view.hero.kind].weapon).some(({ kind }) => kind !== 'wall');

/** A held key starts to repeat within this many ticks, and then comes again within the second figure. */
const REPEAT_DELAY = 6;
const REPEAT_GAP = 2;
/** Taps that come faster than the hero walks are kept, up to this many. */
const MOST_TAPS = 2;
/** How many times as fast the clock runs when it is hurried. */
const HASTE = 4;

/**
 * A tap is an order, which waits until the hero is ready. A repeat counts only when the hero is ready now, so none is
 * left over when the key is let go.
 *
 * A terminal repeats only the last key pressed, so attacking silences a held direction, and walking a held attack.
 * The silenced key is taken to be down still, for as long as the other keeps coming.
 */
class RaidController implements Controller {
  private readonly ui: Ui<View>;
  private keyboard = new Keyboard();
  private taps: Direction[] = [];
  private silenced?: Silenced;
  private isHasty = false;
  private clock: number;
  private phase: View['phase'];

  constructor(ui: Ui<View>) {
    this.ui = ui;
    this.phase = ui.view().phase;
    this.clock = ui.view().clock;
    this.setPace();
  }

  press({ key, action }: Press): boolean | void {
    if (action === undefined) return;
    if (this.view.offer && (action === 'confirm' || action === 'give-up')) {
      offerRetry(this.ui, 'as-expected');
      return true;
    }
    if (action === 'confirm') return this.letGo();
    if (action === 'fast') return this.toggleHaste();
    // Keys that were meant for the last blow of a level are not worth a complaint.
    if (this.view.phase !== 'fighting') return;
    if (action === 'army') return this.chooseArmy();
    if (action === 'give-up') return askToGiveUp(this.ui);
    if (this.view.hero.health > 0 && isHoldable(action)) return this.pressHoldable(action, key);
    if (action.startsWith('face-')) this.letGo();
    this.ui.send(commandOf(action));
  }

  stepped(): void {
    const { clock, phase, hero } = this.view;
    // Nobody wants to find the next fight under way at four times the speed.
    if (phase !== this.phase) this.isHasty = false;
    this.phase = phase;
    this.setPace();
    if (phase === 'beaten') offerRetry(this.ui, 'suddenly');
    if (phase !== 'fighting' || hero.health === 0) return this.letGo();
    const hasTicked = clock !== this.clock;
    if (!hasTicked) return;
    this.clock = clock;
    this.keyboard.tick();
    this.ageSilence();
    const tap = hero.willStep ? undefined : this.taps.shift();
    if (tap) this.tapDirection(tap);
    this.carryOn();
  }

  keys(): ReturnType<Mode['keys']> {
    const { offer, isScouting, hero } = this.view;
    if (offer) return [['Enter', 'try again, or end the raid']];
    if (isScouting) return ['army', 'move', 'attack', 'face-north'];
    return hero.health > 0 ? ['move', 'attack', 'fast', 'give-up'] : ['fast', 'give-up'];
  }

  offered(): string[] {
    const { view } = this;
    const orders = ACTIONS.map(({ id }) => id).filter((id) => id === 'fast' || allows(view, commandOf(id)));
    return view.isScouting ? ['army', ...orders] : orders;
  }

  private get view(): View {
    return this.ui.view();
  }

  private chooseArmy(): void {
    if (this.view.isScouting) this.ui.enter(new ArmyChooser(this.ui));
    else this.ui.say('The army can be changed only before the first order at a village.', 'warn');
  }

  /** A click has no key, and is never a repeat. */
  private pressHoldable(action: Holdable, key: string): void {
    const { held } = this.keyboard;
    const isRepeat = key !== '' && this.keyboard.press(action);
    if (isRepeat) this.hold(action);
    else this.tap(action);
    this.silenced = this.silencedBy(action, held, isRepeat);
    this.carryOn();
  }

  private tapDirection(direction: Direction): void {
    if (this.view.hero.willStep) this.taps = [...this.taps.slice(0, MOST_TAPS - 1), direction];
    else this.ui.send(`move ${direction}`);
  }

  private holdDirection(direction: Direction): void {
    this.taps = [];
    if (this.view.hero.willStep !== direction && isRested(this.view)) this.ui.send(`move ${direction}`);
  }

  private tapAttack(): void {
    if (!this.view.hero.willStrike) this.ui.send('attack');
  }

  private holdAttack(): void {
    if (isReloaded(this.view)) this.tapAttack();
  }

  private tap(action: Holdable): void {
    if (action === 'attack') this.tapAttack();
    else this.tapDirection(action);
  }

  private hold(action: Holdable): void {
    if (action === 'attack') this.holdAttack();
    else this.holdDirection(action);
  }

  /** What is silenced once `action` has been pressed, given the key that was down until then. */
  private silencedBy(action: Holdable, held: string | undefined, isRepeat: boolean): Silenced | undefined {
    if (goesWith(action, held)) return { action: held, ticks: REPEAT_DELAY };
    const earlier = this.silenced?.action;
    if (!goesWith(action, earlier)) return undefined;
    // Whoever holds the attack on a building wants to stay on it, and has most likely let the direction go.
    if (isRepeat && action === 'attack' && isOnTarget(this.view)) return undefined;
    return { action: earlier, ticks: isRepeat ? REPEAT_GAP : REPEAT_DELAY };
  }

  private ageSilence(): void {
    if (!this.silenced) return;
    this.silenced.ticks--;
    if (this.silenced.ticks <= 0) this.silenced = undefined;
  }

  /** Acts for the silenced key. A walk ends at the first obstacle. */
  private carryOn(): void {
    if (!this.silenced) return;
    const { action } = this.silenced;
    const { hero, village } = this.view;
    const isBlocked = action !== 'attack' && !canStandOn(village, ahead(hero, action));
    if (isBlocked) this.silenced = undefined;
    else this.hold(action);
  }

  private letGo(): void {
    this.keyboard = new Keyboard();
    this.taps = [];
    this.silenced = undefined;
  }

  private toggleHaste(): void {
    this.isHasty = !this.isHasty;
    this.ui.say(this.isHasty ? `Time will run ${HASTE} times as fast.` : 'Time will run as usual.');
    this.setPace();
  }

  /** The clock stands while the player scouts, or thinks about another try. */
  private setPace(): void {
    const { isScouting, offer } = this.view;
    if (isScouting || offer) this.ui.pace(0);
    else this.ui.pace(this.isHasty ? HASTE : 1);
  }
}

export const controls: Controls<View> = { actions: ACTIONS, attach: (ui) => new RaidController(ui) };

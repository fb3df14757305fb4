// The choice of seeds, made over the lawn that they are for.
import type { Mode, Overlay, Press, Ui } from '../../../engine/controls.ts';
import { clamp } from '../../../engine/numbers.ts';
import type { Actor, Row } from '../../../engine/scene.ts';
import { label, layers } from '../../../engine/widgets.ts';
import { STEP, isDirection } from '../../../grid/directions.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { spell } from '../rules/commands.ts';
import { spareSeeds, swapped } from '../rules/queries/seeds.ts';
import type { View } from '../rules/view.ts';
import { seedDetail, seedItem } from './almanac.ts';
import { SHED } from './geometry.ts';
import { pictureLook } from './looks.ts';
import { PLANT_PICTURES } from './pictures/plants.ts';

const BUTTONS = ['Start', 'Look'] as const;
const ADVICE = 'Swap one in, or just start.';
const BUTTON_TILES = SHED.width / BUTTONS.length;

function seedActor(kind: PlantKind, place: number): Actor {
  const name = `seed-name-${place}:${PLANT_PICTURES[kind]!.role}=${PLANTS[kind].name}`;
  return [SHED.x + place, SHED.y, layers(pictureLook(kind), name)];
}

export class Shed implements Mode {
  private readonly ui: Ui<View>;
  private readonly close: () => void;
  /** It opens on Start, so that one Enter takes the seeds as they are. */
  private line: 'seeds' | 'buttons' = 'buttons';
  private place = 0;
  private isAside = false;

  constructor(ui: Ui<View>, close: () => void) {
    this.ui = ui;
    this.close = close;
  }

  /** Space does not start the level, since it is often still being pressed from the last one. */
  press({ action = '' }: Press): boolean {
    if (this.isAside) this.isAside = false;
    else if (isDirection(action)) this.move(action);
    else if (action === 'confirm' || (action === 'plant' && this.line === 'seeds')) this.choose();
    return true;
  }

  click(x: number, y: number): void {
    const place = x - SHED.x;
    // The names stand on the row above the seeds.
    const isOnSeed = y === SHED.y || y === SHED.y - 1;
    if (this.isAside) return void (this.isAside = false);
    if (place < 0 || y < SHED.y - 1 || (isOnSeed && place >= this.spare.length)) return;
    this.line = isOnSeed ? 'seeds' : 'buttons';
    this.place = isOnSeed ? place : Math.floor(place / BUTTON_TILES);
    this.choose();
  }

  overlay(): Overlay {
    if (this.isAside) return { prompt: [[label('The clock is held. Enter goes back to the shed.', 'accent')]] };
    const isOnSeed = this.line === 'seeds';
    const cursor: [number, number] = isOnSeed
      ? [SHED.x + this.place, SHED.y]
      : [SHED.x + this.place * BUTTON_TILES + 1, SHED.y + 1];
    const frame: Actor[] = [
      [SHED.x, SHED.y, 'shed'],
      [SHED.x, SHED.y + 1, `advice=${ADVICE}`],
    ];
    const buttons = BUTTONS.map((text, at): Actor => {
      const look = !isOnSeed && at === this.place ? `button-chosen=▸ ${text} ◂` : `button=[${text}]`;
      return [SHED.x + at * BUTTON_TILES, SHED.y + 1, look];
    });
    const pointer: Actor[] = isOnSeed ? [[...cursor, 'cursor']] : [];
    return { actors: [...frame, ...this.spare.map(seedActor), ...buttons, ...pointer], prompt: this.caption(), cursor };
  }

  keys(): ReturnType<Mode['keys']> {
    if (this.isAside) return [['Enter', 'back']];
    return ['move', ['Enter', this.line === 'seeds' ? 'bring it' : BUTTONS[this.place]!.toLowerCase()], 'almanac'];
  }

  private get spare(): PlantKind[] {
    return spareSeeds(this.ui.view().lawn);
  }

  /** Start has none, since a level's briefing can need every line of the log. */
  private caption(): Row[] {
    if (this.line === 'buttons') {
      return BUTTONS[this.place] === 'Look' ? [[label('▶ Look ', 'accent', true), 'at the whole lawn.']] : [];
    }
    const { name, summary, price } = PLANTS[this.spare[this.place]!];
    return [[label(`▶ ${name} `, 'accent', true), `${summary}, for `, label(`${price} sun`, 'treasure')]];
  }

  private move(direction: keyof typeof STEP): void {
    const { x, y } = STEP[direction];
    const line = y === 0 ? this.line : y < 0 ? 'seeds' : 'buttons';
    const length = line === 'seeds' ? this.spare.length : BUTTONS.length;
    this.place = line === this.line ? clamp(this.place + x, 0, length - 1) : 0;
    this.line = line;
  }

  private choose(): void {
    if (this.line === 'seeds') this.askWhatToLeave(this.spare[this.place]!);
    else if (BUTTONS[this.place]! === 'Look') this.isAside = true;
    else this.close();
  }

  private askWhatToLeave(taken: PlantKind): void {
    const { ui } = this;
    const { lawn } = ui.view();
    const items = lawn.seeds.map((left, slot) => ({
      ...seedItem(left, slot),
      run: () => {
        ui.send(spell({ verb: 'bring', kinds: swapped(lawn, left, taken) }));
        this.move('south');
      },
    }));
    const intro = [...seedDetail(taken), [], [label('Which seed stays behind?', 'accent', true)]];
    ui.choose({ title: `Bring the ${PLANTS[taken].name}`, intro, items, selected: items.length - 1 });
  }
}

import type { GARDEN_ROLES } from '../../../engine/roles/garden.ts';

/** Ink and ground on dark, ink and ground on light, and the nearest basic colour: 1 red to 7 white. */
export const GARDEN_COLOURS: Record<(typeof GARDEN_ROLES)[number], readonly [number, number, number, number, number]> =
  {
    // The lawn's rows take two grounds that are close together, with their tufts in the ink.
    lane: [65, 234, 65, 255, 2],
    swathe: [65, 235, 65, 254, 2],
    gloaming: [67, 233, 61, 189, 4],
    midnight: [67, 232, 61, 253, 4],
    murk: [244, 237, 243, 251, 7],
    floodwater: [32, 17, 26, 153, 6],
    stalk: [71, 22, 28, 157, 2],
    pallor: [152, 238, 66, 250, 7],
    // Plants keep to greens, yellows and mint.
    pipper: [119, 22, 28, 157, 2],
    twinpip: [41, 22, 22, 157, 2],
    gulpwort: [148, 22, 64, 157, 2],
    daybell: [220, 58, 130, 229, 3],
    wickbud: [228, 58, 100, 229, 3],
    stump: [179, 58, 94, 223, 3],
    puffball: [187, 58, 58, 230, 3],
    bangroot: [214, 58, 166, 223, 3],
    icemint: [158, 23, 29, 195, 2],
    // Zombies take the rest of the wheel.
    shambler: [146, 236, 60, 253, 7],
    potter: [209, 236, 124, 253, 1],
    jogger: [218, 236, 162, 253, 5],
    leaper: [135, 236, 93, 253, 5],
    grump: [197, 236, 160, 253, 1],
    boiler: [250, 236, 238, 253, 7],
    mossback: [37, 236, 25, 253, 6],
    sexton: [231, 236, 16, 253, 7],
    delver: [132, 236, 89, 253, 1],
    usher: [69, 236, 21, 253, 6],
    crier: [207, 236, 127, 253, 5],
  };

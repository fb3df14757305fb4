// The colour of every role, in each theme.
import type { Role } from '../../engine/scene.ts';

/** Grounds that only the screens themselves use. */
type Surface = 'page' | 'bar' | 'popup' | 'selected';

export const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

/** Ink and ground on dark, ink and ground on light, and the nearest of the eight basic colours. */
type Colours = readonly [number, number, number, number, number];

/** What paintings are made of. They paint in these roles' grounds, and the inks are for line art in their place. */
export const MATERIALS = {
  rock: [237, 235, 247, 248, BLUE],
  vein: [239, 237, 249, 246, BLUE],
  rim: [242, 238, 243, 243, WHITE],
  hollow: [242, 232, 243, 255, WHITE],
  cave: [250, 180, 59, 223, WHITE],
  tunnel: [179, 137, 94, 180, YELLOW],
  ledge: [138, 95, 95, 138, WHITE],
  glow: [222, 222, 94, 229, YELLOW],
  torch: [231, 229, 16, 231, YELLOW],
  haze: [107, 108, 64, 151, GREEN],
  reek: [77, 28, 28, 71, GREEN],
  wisp: [71, 157, 28, 22, GREEN],
  dust: [244, 243, 243, 252, WHITE],
  moss: [120, 22, 28, 157, GREEN],
  sunlight: [220, 229, 130, 227, YELLOW],
  shadow: [253, 16, 235, 233, WHITE],
  hide: [210, 60, 124, 60, RED],
  belly: [183, 103, 91, 103, MAGENTA],
  bone: [231, 230, 16, 187, WHITE],
  blood: [203, 124, 160, 167, RED],
  skin: [223, 216, 94, 216, YELLOW],
  cloak: [81, 25, 25, 25, CYAN],
  amber: [220, 220, 130, 220, YELLOW],
  // Floors to be written on: dark under bright ink, and pale under dark.
  sandstone: [179, 94, 94, 223, YELLOW],
  ochre: [143, 58, 58, 187, YELLOW],
  verdigris: [73, 23, 30, 158, CYAN],
  slate: [74, 24, 25, 153, CYAN],
  amethyst: [141, 54, 91, 225, MAGENTA],
  lapis: [111, 18, 20, 189, CYAN],
  untrodden: [244, 240, 243, 255, WHITE],
  byway: [243, 238, 243, 252, WHITE],
  peril: [203, 88, 160, 210, RED],
  // A land seen from above, which is by daylight in either theme.
  pasture: [107, 65, 64, 108, GREEN],
  barley: [143, 101, 94, 144, YELLOW],
  heather: [139, 95, 96, 138, MAGENTA],
  bog: [109, 66, 30, 109, CYAN],
  ashfield: [245, 240, 242, 246, WHITE],
  canopy: [71, 22, 28, 22, GREEN],
  leaf: [77, 28, 28, 28, GREEN],
  lake: [75, 24, 26, 31, CYAN],
  crag: [248, 236, 240, 239, WHITE],
  snow: [255, 253, 240, 255, WHITE],
  roof: [174, 131, 124, 131, RED],
  steel: [250, 250, 241, 245, WHITE],
  // Behind figures and words alike.
  backcloth: [245, 235, 243, 255, WHITE],
  horizon: [245, 237, 243, 253, WHITE],
} satisfies Partial<Record<Role, Colours>>;

/** A lit floor is pale, so gems are painted deeper than they are written. */
export const GEM_PAINTS = new Map(Object.entries({ diamond: 159, ruby: 160, sapphire: 20, emerald: 22 }));

/** Walls: the ground is the face of the stone, and the ink its grain. */
const STONES = {
  brick: [138, 95, 95, 181, WHITE],
  loam: [143, 94, 58, 144, GREEN],
  chalk: [187, 101, 59, 187, WHITE],
  clay: [180, 137, 130, 180, YELLOW],
  glaze: [73, 23, 30, 116, CYAN],
  silk: [182, 96, 96, 182, MAGENTA],
  iron: [246, 239, 240, 249, WHITE],
  kelp: [108, 65, 29, 115, CYAN],
  granite: [144, 240, 58, 144, YELLOW],
  gilt: [178, 238, 94, 186, YELLOW],
  basalt: [166, 238, 124, 248, YELLOW],
  walnut: [180, 95, 94, 180, MAGENTA],
  frost: [153, 67, 25, 152, CYAN],
  gore: [174, 239, 88, 138, WHITE],
  coral: [116, 60, 61, 146, CYAN],
  cinder: [208, 95, 124, 174, MAGENTA],
} satisfies Partial<Record<Role, Colours>>;

/** A village under attack. */
const RAID = {
  warband: [33, 19, 26, 153, BLUE],
  frenzy: [105, 57, 27, 117, BLUE],
  homestead: [179, 58, 94, 223, YELLOW],
  menace: [196, 88, 160, 217, RED],
  crossfire: [131, 52, 131, 224, RED],
  pond: [67, 235, 67, 195, BLUE],
  courtyard: [244, 234, 243, 230, WHITE],
  thatch: [179, 94, 94, 223, YELLOW],
} satisfies Partial<Record<Role, Colours>>;

/** A lawn, its plants and its zombies. */
const GARDEN = {
  // The lawn's rows take two grounds that are close together, with their tufts in the ink.
  lane: [65, 234, 65, 255, GREEN],
  swathe: [65, 235, 65, 254, GREEN],
  gloaming: [67, 233, 61, 189, BLUE],
  midnight: [67, 232, 61, 253, BLUE],
  murk: [244, 237, 243, 251, WHITE],
  floodwater: [32, 17, 26, 153, CYAN],
  stalk: [71, 22, 28, 157, GREEN],
  pallor: [152, 238, 66, 250, WHITE],
  // Plants keep to greens, yellows and mint.
  pipper: [119, 22, 28, 157, GREEN],
  twinpip: [41, 22, 22, 157, GREEN],
  gulpwort: [148, 22, 64, 157, GREEN],
  daybell: [220, 58, 130, 229, YELLOW],
  wickbud: [228, 58, 100, 229, YELLOW],
  stump: [179, 58, 94, 223, YELLOW],
  puffball: [187, 58, 58, 230, YELLOW],
  bangroot: [214, 58, 166, 223, YELLOW],
  icemint: [158, 23, 29, 195, GREEN],
  // Zombies take the rest of the wheel.
  shambler: [146, 236, 60, 253, WHITE],
  potter: [209, 236, 124, 253, RED],
  jogger: [218, 236, 162, 253, MAGENTA],
  leaper: [135, 236, 93, 253, MAGENTA],
  grump: [197, 236, 160, 253, RED],
  boiler: [250, 236, 238, 253, WHITE],
  mossback: [37, 236, 25, 253, CYAN],
  sexton: [231, 236, 16, 253, WHITE],
  delver: [132, 236, 89, 253, RED],
  usher: [69, 236, 21, 253, CYAN],
  crier: [207, 236, 127, 253, MAGENTA],
} satisfies Partial<Record<Role, Colours>>;

export const COLOURS: Readonly<Record<Role, Colours>> = {
  text: [253, 236, 235, 253, WHITE],
  dim: [247, 235, 240, 254, WHITE],
  faint: [242, 234, 245, 255, WHITE],
  title: [222, 236, 94, 230, YELLOW],
  accent: [81, 24, 25, 153, CYAN],
  good: [120, 22, 28, 157, GREEN],
  warn: [221, 58, 130, 229, YELLOW],
  danger: [203, 52, 160, 217, RED],
  hero: [231, 238, 16, 251, WHITE],
  ally: [117, 23, 31, 195, CYAN],
  monster: [210, 52, 124, 224, RED],
  treasure: [220, 58, 130, 229, YELLOW],
  item: [186, 236, 58, 230, YELLOW],
  magic: [183, 53, 91, 225, MAGENTA],
  smell: [113, 22, 28, 194, GREEN],
  fog: [28, 22, 114, 194, GREEN],
  wall: [145, 237, 59, 251, WHITE],
  floor: [244, 234, 243, 255, WHITE],
  wood: [179, 58, 94, 223, YELLOW],
  grass: [77, 22, 28, 157, GREEN],
  meadow: [107, 235, 64, 194, GREEN],
  water: [75, 17, 26, 153, CYAN],
  ice: [159, 24, 30, 195, CYAN],
  fire: [208, 88, 166, 216, RED],
  diamond: [195, 236, 30, 195, WHITE],
  ruby: [204, 52, 161, 224, RED],
  sapphire: [111, 17, 21, 189, CYAN],
  emerald: [48, 22, 29, 194, GREEN],
  ...MATERIALS,
  ...STONES,
  ...RAID,
  ...GARDEN,
};

/** Blue against orange, in place of green against red. */
export const COLOUR_BLIND: Partial<Record<Role, readonly [number, number, number]>> = {
  good: [75, 17, CYAN],
  warn: [229, 58, YELLOW],
  danger: [208, 94, MAGENTA],
  monster: [215, 94, MAGENTA],
  smell: [117, 24, CYAN],
  fog: [25, 17, CYAN],
  grass: [73, 23, CYAN],
  meadow: [109, 235, CYAN],
  ruby: [214, 94, MAGENTA],
  emerald: [123, 23, CYAN],
  haze: [110, 110, CYAN],
  wisp: [75, 195, CYAN],
  reek: [75, 24, CYAN],
  moss: [75, 17, CYAN],
};

export const SURFACES: Readonly<Record<Surface, readonly [dark: number, light: number]>> = {
  page: [233, 231],
  bar: [236, 253],
  popup: [235, 255],
  selected: [238, 252],
};

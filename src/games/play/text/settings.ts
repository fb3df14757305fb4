import { PRESETS, SIZE_NUMBERS } from '../content/presets.ts';
import type { Options } from '../rules/view.ts';

function sizeArgs(options: Options): string[] {
  const preset = options.preset && PRESETS[options.preset].size;
  const isAsPreset = (['wrapped', ...SIZE_NUMBERS] as const).every((id) => options[id] === preset?.[id]);
  if (isAsPreset) return [];
  const numbers = SIZE_NUMBERS.map((id) => `${options[id]}`);
  const afterCols = SIZE_NUMBERS.indexOf('cols') + 1;
  if (options.wrapped) return numbers.toSpliced(afterCols, 0, '--wrapped');
  // Only the positional `false` can unwrap a preset that wraps.
  return preset?.wrapped ? numbers.toSpliced(afterCols, 0, 'false') : numbers;
}

/** The command line that gives these options. */
export function argsOf(options: Options): string[] {
  if (options.tutorial) return ['--tutorial'];
  const args = sizeArgs(options);
  if (options.preset) args.push('--preset', options.preset);
  if (options.luck) args.push('--luck');
  return args;
}

export function labelOf(options: Options): string {
  return argsOf(options)
    .filter((word) => word !== '--preset')
    .join(' ')
    .replaceAll('--', '');
}

import type { ThemeName } from '../../host/settings-schema.ts';
import { wantsColour } from '../../terminal/terminal.ts';
import type { LaunchFlags } from '../app.ts';
import type { Presentation } from './frame.ts';

/** How the player wants an export to look, whether it is asked for on the screen or by a command. */
export function presentationFor(theme: ThemeName, flags: LaunchFlags, speed = 1): Presentation {
  return { theme, colour: wantsColour(process.env, flags), unicode: !flags.ascii, speed };
}

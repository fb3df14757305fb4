// Writes assets/sounds from every file in recipes/.
import { readdirSync, writeFileSync } from 'node:fs';
import { EFFECT, MUSIC, levelled } from './levels.ts';
import { wav, type Recipes } from './synth.ts';

const folder = new URL('recipes/', import.meta.url);
for (const file of readdirSync(folder)) {
  const { recipes } = (await import(new URL(file, folder).href)) as { recipes: Recipes };
  for (const [name, make] of Object.entries(recipes)) {
    writeFileSync(
      new URL(`../../assets/sounds/${name}.wav`, import.meta.url),
      wav(levelled(make(), name.endsWith('-music') ? MUSIC : EFFECT)),
    );
  }
}

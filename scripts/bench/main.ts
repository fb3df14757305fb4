// `npm run bench` runs every part; `npm run bench -- crawl seek` only those named.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Bench } from './figures.ts';

const parts = ['games', 'program'].flatMap((folder) =>
  readdirSync(new URL(folder, import.meta.url)).map((file) => ({
    name: file.replace('.ts', ''),
    path: `./${folder}/${file}`,
  })),
);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.some((part) => part.name === name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${parts.map(({ name }) => name).join(' ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const { name, path } of parts.filter((part) => asked.length === 0 || asked.includes(part.name))) {
  const { bench } = (await import(path)) as { bench: Bench };
  console.log(`\n## ${name}\n\n| Measure | Result | Target |\n|---|---|---|`);
  for (const { measure, value, target } of await bench()) {
    console.log(`| ${measure} | ${value} | ${target ? `${target[0]}: ${target[1] ? 'met' : 'MISSED'}` : ''} |`);
  }
}

// The script of an exported replay's page.
import { Reel, type Footage } from '../recording/reel.ts';
import { PART_TYPE, type Programme } from '../screens/replay/programme.ts';
import { connect } from './controls.ts';
import { element } from './elements.ts';
import { Player } from './player.ts';

function unpack({ textContent }: Element): Promise<unknown> {
  const bytes = Uint8Array.from(atob(textContent ?? ''), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

async function start(): Promise<void> {
  await new Promise((done) => addEventListener('DOMContentLoaded', done));
  const parts = Array.from(document.querySelectorAll(`script[type="${PART_TYPE}"]`), unpack);
  const [programme, ...stretches] = (await Promise.all(parts)) as [Programme, ...Footage[]];
  const reel = new Reel({
    segments: stretches.flatMap(({ segments }) => segments),
    frames: stretches.flatMap(({ frames }) => frames),
    steps: stretches.flatMap(({ steps }) => steps),
  });
  if (reel.last !== programme.last || stretches.length === 0) throw new Error('its end is missing');
  connect(new Player(programme, reel));
}

element('billing').textContent = 'Opening the run...';
start().catch((error: Error) => {
  element('billing').textContent = `This page is damaged, or the browser is too old: ${error.message}`;
});

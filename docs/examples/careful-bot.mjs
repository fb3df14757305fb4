// Plays Dungeon Master over JSON: takes everything, walks only where it is safe, and shoots when it must.
// Usage: node careful-bot.mjs dungeon play 5 6 --wrapped 3 50 4
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [program, ...args] = process.argv.slice(2);
const game = spawn(program, [...args, '--json'], { stdio: ['pipe', 'pipe', 'inherit'] });

const STEP = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
const exitsAt = new Map();
const safe = new Set();

function beyond(place, exit, { rows, cols }) {
  const [row, col] = place.split(',').map(Number);
  return `${(row + STEP[exit][0] + rows) % rows},${(col + STEP[exit][1] + cols) % cols}`;
}

/** The exits that lead to the nearest unvisited place that passes the test. */
function route(from, dungeon, test) {
  const routes = new Map([[from, []]]);
  for (const [place, path] of routes) {
    if (!exitsAt.has(place) && test(place)) return path;
    for (const exit of exitsAt.get(place) ?? []) {
      const next = beyond(place, exit, dungeon);
      if (!routes.has(next)) routes.set(next, [...path, exit]);
    }
  }
}

function choose({ view, commands, events }) {
  const here = `${view.row},${view.col}`;
  exitsAt.set(here, view.exits);
  if (view.smell !== 'strong') for (const exit of view.exits) safe.add(beyond(here, exit, view.dungeon));
  const shot = events.find(({ type }) => type === 'shot');
  if (shot && shot.result !== 'wound') safe.add(beyond(here, shot.direction, view.dungeon));

  if (commands.includes('take all')) return 'take all';
  const walk = route(here, view.dungeon, (place) => safe.has(place));
  if (walk) return `move ${walk[0]}`;
  const [first, ...rest] = route(here, view.dungeon, () => true);
  return rest.length > 0 || view.carried.arrows === 0 ? `move ${first}` : `shoot ${first} 1`;
}

for await (const line of createInterface({ input: game.stdout })) {
  const answer = JSON.parse(line);
  if (answer.outcome === 'playing') game.stdin.write(`${choose(answer)}\n`);
  else console.log(`${answer.outcome} in ${answer.step} steps with ${answer.score} points, on seed ${answer.seed}`);
}

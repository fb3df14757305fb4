// `npm run check-page`: exported pages in a real browser, beside the built program in a real pseudo-terminal.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { GAME_LOADERS } from '../../src/games/index.ts';
import { rgbOf } from '../../src/terminal/palette.ts';
import { scratch } from '../support/host.ts';
import { dungeon, shell } from '../support/program.ts';
import { Pty } from '../support/pty.ts';
import { opened } from './chromium.ts';

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

function exported(run: string, home = scratch(), ...flags: string[]): string {
  expect(dungeon(['replay', run, '--export', 'run.html', ...flags], { home })).toMatchObject({ status: 0 });
  return join(home, 'run.html');
}

const rowsOf = async (page: Page) => (await page.textContent('#text'))!.split('\n').map((row) => row.trimEnd());
const stepOf = async (page: Page) => Number(/step (\d+) of/.exec((await rowsOf(page))[23]!)![1]);

/** The painted colour in each quarter of each cell, row by row. */
async function quartersOf(page: Page): Promise<string[][]> {
  // As one string, since the browser hands lists over slowly.
  const json = await page.evaluate(() => {
    const picture = document.querySelector('canvas')!;
    const { data, width, height } = picture.getContext('2d')!.getImageData(0, 0, picture.width, picture.height);
    const colourAt = (cell: number, quarter: number) => {
      const x = Math.floor((((cell % 80) + 0.25 + (quarter & 1) / 2) * width) / 80);
      const y = Math.floor(((Math.floor(cell / 80) + 0.25 + (quarter >> 1) / 2) * height) / 24);
      return data.slice((y * width + x) * 4, (y * width + x) * 4 + 3).join();
    };
    return JSON.stringify(Array.from({ length: 80 * 24 }, (_, cell) => [0, 1, 2, 3].map((at) => colourAt(cell, at))));
  });
  return JSON.parse(json);
}

/** The quarters that each of these fills with ink. Other characters are the font's, so only their text is compared. */
const INKED: Record<string, number[]> = { ' ': [], '▀': [0, 1], '▄': [2, 3], '▌': [0, 2], '▚': [0, 3], '▘': [0] };

/** The two differ by design in their first and last rows, which hold their controls. */
async function expectAlike(page: Page, { terminal, lines }: Pty) {
  expect((await rowsOf(page)).slice(1, 23)).toEqual(lines.slice(1, 23).map((line) => line.trimEnd()));
  const painted = await quartersOf(page);
  const unlike: string[] = [];
  let compared = 0;
  for (let at = 80; at < 80 * 23; at++) {
    const cell = terminal.buffer.active.getLine(Math.floor(at / 80))!.getCell(at % 80)!;
    const inked = INKED[cell.getChars() || ' '];
    if (!inked) continue;
    compared++;
    const wanted = [0, 1, 2, 3].map((part) => rgbOf(inked.includes(part) ? cell.getFgColor() : cell.getBgColor()));
    if (wanted.join(' ') !== painted[at]!.join(' ')) unlike.push(`cell ${at}: ${painted[at]}, not ${wanted}`);
  }
  expect(unlike).toEqual([]);
  expect(compared).toBeGreaterThan(400);
}

test.each([...GAME_LOADERS.keys()])('the page of %s shows what the terminal shows', async (id) => {
  const home = scratch();
  writeFileSync(join(home, 'settings.json'), '{ "animations": false }');
  const page = await opened(exported(`sample-${id}`, home));
  const viewer = await Pty.dungeon(`replay sample-${id} --mute`, { home }).shows('Replay');
  const last = Number(await page.getAttribute('#bar', 'max'));
  const moves: [key: string, bytes: string][] = [
    ['Home', '\x1b[H'],
    ['ArrowRight', '\x1b[C'],
    ...Array(7).fill(['PageDown', '\x1b[6~']),
    ['ArrowLeft', '\x1b[D'],
    ['PageUp', '\x1b[5~'],
    ['End', '\x1b[F'],
  ];
  for (const [key, bytes] of moves) {
    await page.keyboard.press(key);
    await viewer.send(bytes, new RegExp(`step +${await stepOf(page)}/${last} .*(paused|won)`));
    await expectAlike(page, viewer);
  }
  expect(await stepOf(page)).toBe(last);
});

test('it plays by itself at the pace asked for, pauses, changes speed, stops at the end and plays again', async () => {
  const page = await opened(exported('sample-play', scratch(), '--speed', '2'), { reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  await page.getByText('Pause', { exact: true }).waitFor();
  const stepAfter = async (ms: number, ...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    await page.clock.runFor(ms + 20);
    return stepOf(page);
  };
  expect([await stepAfter(1000), await stepAfter(1000, ' ')]).toEqual([6, 6]);
  expect([await stepAfter(1000, 'ArrowDown', ' '), await page.textContent('#speed')]).toEqual([9, '1x']);
  expect(await stepAfter(30_000, '+', '+')).toBe(Number(await page.getAttribute('#bar', 'max')));
  expect([await page.textContent('#play'), await stepAfter(0, ' ')]).toEqual(['Again', 0]);
});

describe.each([
  ['the mouse', {}, 'click'],
  ['touch', PHONE, 'tap'],
] as const)('by %s', (_, device, press) => {
  test('every control works', async () => {
    const page = await opened(exported('sample-raid'), device);
    const last = Number(await page.getAttribute('#bar', 'max'));
    const stepAfter = async (name: string) => {
      await page.getByRole('button', { name, exact: true })[press]();
      return stepOf(page);
    };
    const steps = [];
    for (const name of ['Step on', 'To the end', 'Step back', 'To the start']) steps.push(await stepAfter(name));
    expect(steps).toEqual([1, last, last - 1, 0]);
    for (const name of ['Slower', 'Slower', 'Faster']) await stepAfter(name);
    expect(await page.textContent('#speed')).toBe('0.5x');
    await page[press]('#bar');
    const middle = await stepOf(page);
    expect(middle / last).toBeCloseTo(0.5, 1);
    await stepAfter('Play');
    await page.waitForFunction((step) => document.querySelector('input')!.valueAsNumber > step, middle);
    await page[press]('#screen');
    expect(await page.textContent('#play')).toBe('Play');
  });
});

test.each([
  [320, 568],
  [568, 320],
  [844, 390],
  [1280, 720],
])('the screen and the controls fit %ix%i with no scrolling', async (width, height) => {
  const page = await opened(exported('sample-garden'), { ...PHONE, viewport: { width, height } });
  for (const part of await page.locator('#screen, #bar, button').all()) {
    const box = (await part.boundingBox())!;
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThan(-1);
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(32);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  expect((await page.locator('#screen').boundingBox())!.height).toBeGreaterThan(Math.min(width * 0.6, height) * 0.7);
});

test('a name and a seed stay text', async () => {
  const [name, seed] = ['<img src=x onerror=alert(1)>$&龍', '</script><!--run--><script>alert(2)</script>\x1b[2J'];
  const { home } = dungeon(['crawl', '--name', name, '--seed', seed, '--record', 'run'], { input: 'wait\n' });
  const page = await opened(exported('run', home), PHONE);
  expect(await page.title()).toBe(`Crawl: a run by ${name}`);
  expect(await page.textContent('#billing')).toBe(`unfinished, score 0 · ${name} · seed ${seed.replace('\x1b', '?')}`);
  expect((await rowsOf(page))[0]).toContain('<img src=x.. · seed </script><!--r..');
  expect(await page.locator('img, script:not([type])').count()).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('with NO_COLOR all of it is grey', async () => {
  const isGrey = (colour: string) => new Set(colour.match(/\d+/g)).size === 1;
  const colouredIn = async (more: Record<string, string>) => {
    const home = scratch();
    shell('cd; "$0" "$1" replay sample-raid --export run.html', home, more);
    const page = await opened(join(home, 'run.html'));
    const button = await page.locator('#play').evaluate((one) => getComputedStyle(one).backgroundColor);
    return [...(await quartersOf(page)).flat(), button].filter((colour) => !isGrey(colour)).length;
  };
  expect(await colouredIn({ NO_COLOR: '1' })).toBe(0);
  expect(await colouredIn({})).toBeGreaterThan(100);
});

test.each([
  ['changed', (page: string) => page.replace('>H4sI', '>H5sI')],
  ['cut off in a part', (page: string) => page.slice(0, -2000)],
  ['cut off between parts', (page: string) => page.slice(0, page.lastIndexOf('<script'))],
])('a page that is %s says that it is damaged', async (_, damage) => {
  const path = exported('sample-raid');
  writeFileSync(path, damage(readFileSync(path, 'utf8')));
  expect(await (await opened(path)).textContent('#billing')).toContain('This page is damaged');
});

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';

function browserProgram(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const program = process.env.DUNGEON_BROWSER ?? onPath.find((path) => existsSync(path));
  if (!program) throw new Error("Install Debian's chromium, or name a Chromium in DUNGEON_BROWSER.");
  return program;
}

let browser: Browser;
/** Errors, and requests for anything but the page itself. No test may leave any. */
const complaints: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: browserProgram(), args: ['--disable-gpu', '--disable-quic'] });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(complaints.splice(0)).toEqual([]);
});
afterAll(() => browser.close());

/** Opens a file with no network. Unless told otherwise it asks for less motion, so the page waits at its start. */
export async function opened(path: string, options: BrowserContextOptions = {}): Promise<Page> {
  const address = pathToFileURL(path).href;
  const context = await browser.newContext({ offline: true, reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('dialog', (dialog) => complaints.push(dialog.message()));
  page.on('request', (request) => request.url() !== address && complaints.push(request.url()));
  await page.goto(address);
  await page.waitForFunction(() => !document.getElementById('billing')!.textContent!.startsWith('Opening'));
  return page;
}

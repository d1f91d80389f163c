import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

export const CHROMIUM = process.env.CHROMIUM || onPath.find(existsSync);
const MISSING = 'there is no Chromium on PATH, and the CHROMIUM variable names none';

const QUIET = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((part) => `--disable-${part}`);
/** The address bar's pop-ups are web pages, which cost each new window a second of processor time. */
const UNWANTED = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup';
const DISABLE = '--disable-features=';

/** For the tests and the benchmarks. */
export async function launchChromium(...args: string[]) {
  if (!CHROMIUM) throw new Error(MISSING);
  // Chromium heeds only the last list of features, so a first launch finds Playwright's own to add to.
  const plain = await chromium.launchServer({ executablePath: CHROMIUM, args: QUIET, host: '127.0.0.1' });
  const usual = plain.process().spawnargs.find((arg) => arg.startsWith(DISABLE)) ?? DISABLE;
  await plain.close();
  return chromium.launch({ executablePath: CHROMIUM, args: [...QUIET, `${usual},${UNWANTED}`, ...args] });
}

/** Runs once, before the browser tests. */
export default function setup() {
  if (CHROMIUM) return;
  if (process.env.CI === 'true') throw new Error(`The browser tests cannot run: ${MISSING}`);
  console.warn(`Skipping the tests in test/browser that need a browser: ${MISSING}.`);
}

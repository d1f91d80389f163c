// Drives the build in dist/web, which `npm test` brings up to date, in real Chromium:
//
//   test('an example starts in round 1', async ({ open }) => {
//     const app = await open({ width: 360, theme: 'light' });
//     await app.startExample('d6');
//     await app.checkScreen();
//   });
import { fileURLToPath } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from 'vitest';
import { listen } from '../../src/server/listen.ts';
import { SYSTEMS } from '../../src/systems/index.ts';
import { CHROMIUM, launchChromium } from './chromium.ts';

export const BUILD = fileURLToPath(new URL('../../dist/web', import.meta.url));
/** Stands for the LAN. It is on loopback, but under this name a browser takes it for an insecure origin. */
export const DOOR = { address: '127.0.0.2', name: 'table.test' };

const withBrowser = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium(`--host-resolver-rules=MAP ${DOOR.name} ${DOOR.address}`);
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  /** Each call is a new device. The test fails on any console error, page error or request to another address. */
  async open({ browser }, use) {
    const opened = [];
    await use(async (options) => {
      const app = await openApp(browser, options);
      opened.push(app);
      await app.page.goto(app.url);
      return app;
    });
    const errors = opened.flatMap((app) => app.errors);
    await Promise.all(opened.map((app) => app.context.close().then(app.stopServer)));
    expect(errors, 'errors in the browser').toEqual([]);
  },
});

export const test = CHROMIUM ? withBrowser : withBrowser.skip;

/** `offline` lets the service worker install, which `stopServer` waits for. `path` is the app's folder in `root`. */
async function openApp(browser, { width = 1280, theme = 'dark', offline = false, root = BUILD, path = '' } = {}) {
  const server = await listen(root, 0);
  const context = await browser.newContext({
    viewport: { width, height: width < 900 ? 740 : 800 },
    serviceWorkers: offline ? 'allow' : 'block',
  });
  context.setDefaultTimeout(20_000);
  await context.addInitScript(
    (state) => {
      if (location.protocol === 'http:') localStorage['datapad-settings'] ??= JSON.stringify({ state, version: 0 });
    },
    { theme },
  );
  const url = server.url + path;
  const errors = [];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(error.error().stack));
  context.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(url)) errors.push(`Asked for ${request.url()}`);
  });
  const page = await context.newPage();
  return {
    ...helpersFor(page),
    context,
    url,
    /** A test that expects an error takes it out of this list. */
    errors,
    async stopServer() {
      if (offline && !page.isClosed()) await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      await server.stop();
    },
    /** Another tab on the same device. */
    async newTab() {
      const tab = await context.newPage();
      await tab.goto(url);
      return helpersFor(tab);
    },
  };
}

export function helpersFor(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const screens = page.getByRole('navigation', { name: 'Screens' });
  return {
    page,
    /** The button with this exact name, or whose name matches. */
    button,
    async startExample(system) {
      await button(`Play an example fight in ${SYSTEMS[system].name}`).click();
      await page.getByRole('heading', { name: 'Round 1' }).waitFor();
    },
    async startEmpty(system) {
      await button(`Start empty in ${SYSTEMS[system].name}`).click();
      await screens.waitFor();
    },
    /** By its name in the navigation, such as "Party". */
    goTo: (title) => screens.getByRole('link', { name: title }).click(),
    /** No axe violation, and no sideways scrolling. */
    async checkScreen() {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      const tooWide = await page
        .locator('html, main, .screen, .kept:not(.away), dialog[open], dialog[open] > *')
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.tagName));
      expect(tooWide, 'what scrolls sideways').toEqual([]);
    },
  };
}

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { loadSystems } from '../../dist/index.js';
import { inChromium } from '../browser.mjs';
import { duration, heading, median, note, result } from '../report.mjs';
import { openCampaign, SIZES, TAPS, timeTap } from '../taps.mjs';

const [SCRIPT_KB, TAP_MS, SLOWDOWN] = [200, 100, 4];
const ROUNDS = 3;
/** How long each screen is looked at before the next tap, and the fight before the first. */
const [PAUSE_MS, LINGER_MS] = [600, 5000];
const PHONE = { viewport: { width: 360, height: 740 }, serviceWorkers: 'block' };

/** Loads the page, and adds up the gzipped script that had arrived by the time that `selector` was there. */
async function scriptBefore(page, url, selector) {
  await page.goto(url);
  const paths = await page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    return performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
  }, selector);
  const scripts = paths.filter((path) => path.endsWith('.js') && !/\/work(er|box)-/.test(path));
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0) / 1000;
}

async function weigh(browser, url, systems) {
  heading('Gzipped script before the first screen');
  const judge = (name, size) => result(name, `${size.toFixed(0)} KB`, `${SCRIPT_KB} KB`, size < SCRIPT_KB);
  for (const system of systems) {
    const page = await browser.newPage(PHONE);
    const first = await scriptBefore(page, url, '.systems');
    if (system === systems[0]) judge('first run', first);
    await page.getByRole('button', { name: `Play an example fight in ${system.name}` }).click();
    await page.getByText('Saved', { exact: true }).waitFor({ state: 'attached' });
    judge(`a saved ${system.id} fight`, await scriptBefore(page, url, '.roster'));
    await page.close();
  }
}

async function tapThrough(browser, url, system, size) {
  const page = await browser.newPage(PHONE);
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  await openCampaign(page, system, size);
  await page.waitForTimeout(LINGER_MS);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const times = new Map();
  for (const tap of Array.from({ length: ROUNDS }, () => TAPS).flat()) {
    const time = await page.evaluate(timeTap, tap);
    if (time === undefined) continue;
    times.set(tap.name, [...(times.get(tap.name) ?? []), time]);
    await page.waitForTimeout(PAUSE_MS);
  }
  await page.close();
  return [...times].map(([name, all]) => ({ name, usual: median(all), first: all[0] }));
}

async function timeTaps(browser, url, systems, size) {
  const counts = Object.entries(size).map(([what, count]) => `${count.toLocaleString('en')} ${what}`);
  heading(`Tap to paint at 360 px, with the CPU slowed ${SLOWDOWN}x: ${counts.join(', ')}`);
  note(`the slowest tap by its median over ${ROUNDS} rounds, then the next slowest, then the slowest first tries`);
  for (const system of systems) {
    const taps = await tapThrough(browser, url, system, size);
    const ranked = (key) => taps.toSorted((a, b) => b[key] - a[key]);
    const listed = (some, key) => some.map((tap) => `${tap.name} ${duration(tap[key])}`).join(', ');
    const [{ name, usual }, ...rest] = ranked('usual');
    result(`${system.id} ${name}`, duration(usual).padStart(9), duration(TAP_MS), usual < TAP_MS);
    note(listed(rest.slice(0, 6), 'usual'));
    note(`first: ${listed(ranked('first').slice(0, 5), 'first')}`);
  }
}

/** `app:d6` measures one system, and `app:d6:large` one size of campaign in it. */
export default async function app(only, size) {
  if (size && !Object.hasOwn(SIZES, size)) throw new Error(`A campaign is ${Object.keys(SIZES).join(' or ')}`);
  const systems = await loadSystems(only || undefined);
  await inChromium(async (browser, url) => {
    await weigh(browser, url, systems);
    for (const one of size ? [SIZES[size]] : Object.values(SIZES)) await timeTaps(browser, url, systems, one);
  });
}

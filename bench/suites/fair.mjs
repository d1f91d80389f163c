import { loadSystems } from '../../dist/systems/index.js';
import { inChromium } from '../browser.mjs';
import { duration, heading, median, note, result } from '../report.mjs';

const VISITS = 3;
/** How long the Fight screen is looked at first, for the app to load ahead. */
const LINGER_MS = 5000;
const [VERDICT_MS, FREEZE_MS] = [300, 100];

/** In the page: taps something, and times the painting of a new verdict and every long task until the last run. */
async function timeTap(selector) {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector(selector).click();
  do await frame();
  while (!document.querySelector('.fair-words[aria-busy=false] :is(h2, [role=alert])'));
  const fault = document.querySelector('.fair-words [role=alert]');
  if (fault) throw new Error(fault.textContent);
  await new Promise((painted) => setTimeout(painted));
  const verdict = performance.now() - start;
  while (document.querySelector('.fair-verdict progress') || !document.querySelector('.chart svg'))
    await new Promise((resume) => setTimeout(resume, 50));
  return { verdict, all: performance.now() - start, task: Math.max(0, ...tasks.map((task) => task.duration)) };
}

async function visit(browser, url, name, linger) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: 'block' });
  await page.goto(url);
  await page.getByRole('button', { name: `Play an example fight in ${name}` }).click();
  await page.getByRole('heading', { name: 'Round 1' }).waitFor();
  await page.waitForTimeout(linger);
  const opened = await page.evaluate(timeTap, 'nav [href="#/fair"]');
  const edited = linger > 0 && (await page.evaluate(timeTap, '[aria-label$="one more"]'));
  await page.close();
  return linger > 0 ? { warm: opened, edit: edited } : { cold: opened };
}

export default async function fair(only) {
  heading(`From a tap to the first verdict in Chromium, on each example fight: the median of ${VISITS} visits`);
  note(`cold: as soon as the fight is on screen; warm: ${LINGER_MS / 1000} s later; edit: one more enemy`);
  await inChromium(async (browser, url) => {
    for (const { id, name } of await loadSystems(only)) {
      const visits = [];
      while (visits.length < VISITS)
        visits.push({
          ...(await visit(browser, url, name, 0)),
          ...(await visit(browser, url, name, LINGER_MS)),
        });
      const middle = (tap, figure) => median(visits.map((one) => one[tap][figure]));
      for (const tap of ['cold', 'warm', 'edit']) {
        const time = middle(tap, 'verdict');
        result(`${id} ${tap}`, duration(time).padStart(9), duration(VERDICT_MS), time <= VERDICT_MS);
      }
      const task = Math.max(middle('warm', 'task'), middle('edit', 'task'), middle('cold', 'task'));
      // The browser reports no task shorter than 50 ms.
      result(
        `${id} longest task`,
        (task ? duration(task) : '<50 ms').padStart(9),
        duration(FREEZE_MS),
        task <= FREEZE_MS,
      );
      note(`all 10,000 fights in ${duration(middle('warm', 'all'))}`);
    }
  });
}

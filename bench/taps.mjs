// The main taps of an evening, in an order in which each can follow the last, and campaigns to make them in.
import { formatBackup, startCampaign, withHomebrew, writeCampaign } from '../dist/campaign/index.js';
import { longFight } from './long-fight.mjs';

export const SIZES = {
  usual: { fighters: 10, entries: 500, items: 500 },
  large: { fighters: 50, entries: 5000, items: 5000 },
};

/** `on` is a selector, and `text` what the element says. The tap is done when the page has something like `until`. */
const screen = (name, id, until) => ({ name, on: `nav [href="#/${id}"]`, until });
const named = (name, label, until) => ({ name, on: `[aria-label="${label}"]`, until });
const saying = (name, text, until) => ({ name, on: 'button', text, until });
const OPEN = 'dialog[open]';
const close = named('close a dialog', 'Close');

export const TAPS = [
  { name: 'pick a target', on: '.targets .chip[aria-pressed=false]' },
  { name: 'attack', on: '.act-buttons > .button', until: `.entry.featured, ${OPEN}` },
  { ...saying('overrule', 'Overrule'), optional: true },
  { name: 'open a rule', on: '.log .rule-link', until: OPEN },
  close,
  named('undo', 'Undo'),
  named('redo', 'Redo'),
  saying('end the turn', 'End turn'),
  // SWUnleashed has no dice.
  { ...named('type dice', 'Type dice'), optional: true },
  { ...saying('roll the rest', 'Roll the rest'), optional: true },
  { ...saying('overrule', 'Overrule'), optional: true },
  { ...saying('roll the rest', 'Roll the rest'), optional: true },
  saying('end the turn', 'End turn'),
  { name: 'pick a fighter', on: '.roster [aria-pressed=false]' },
  saying('more actions', 'More…', OPEN),
  close,
  named('edit a fighter', 'Edit', OPEN),
  close,
  named('add fighters', 'Add fighters', OPEN),
  close,
  { ...saying('the board', 'Board', '.token'), optional: true },
  { ...saying('the log', 'Log', '.entry'), optional: true },
  screen('Party', 'characters', '.party-member'),
  { name: 'open a sheet', on: '.party-member:not([aria-current])', until: '.sheet-section' },
  { name: 'gear', on: '.character-tabs a', text: 'Gear', until: '.party-items' },
  screen('Armory', 'armory', '.item-card'),
  { name: 'filter items', on: '.armory-filters .chips .chip:nth-child(3)', until: '.item-cards[aria-busy=false]' },
  { name: 'open an item', on: '.item-head button', until: OPEN },
  close,
  screen('Dice', 'dice', '.dice-tray'),
  { name: 'roll dice', on: '.dice-recent', until: '.dice-result' },
  screen('Rules', 'rules', '.rules-list'),
  screen('Campaign', 'campaign', '.keep-list'),
  // So that the next two screens have something new to show.
  named('undo elsewhere', 'Undo'),
  screen('Fair?', 'fair', '.fair-verdict'),
  screen('Fight', 'fight', '.kept:not(.away) .roster'),
  saying('the form', 'Act', '.targets'),
];

/** In the page: the milliseconds from a tap until its result is painted. Nothing, for an optional tap not on offer. */
export async function timeTap({ name, on, text, until, optional }) {
  const target = [...document.querySelectorAll(on)].find((one) => !text || one.textContent.trim() === text);
  if (!target && optional) return undefined;
  if (!target) throw new Error(`There is nothing to tap for "${name}"`);
  const start = performance.now();
  target.click();
  do await new Promise(requestAnimationFrame);
  while (until && !document.querySelector(until) && performance.now() - start < 10_000);
  // A task queued during a frame runs once that frame is painted.
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

/** Opens, by way of a backup, a campaign in mid-fight whose armory is full of homebrew. */
export async function openCampaign(page, system, { fighters, entries, items }) {
  const homebrew = Array.from({ length: items }, (_, at) => {
    const { aliases: _aliases, ...item } = system.catalog[at % system.catalog.length];
    return { ...item, id: `own-${at}`, name: `${item.name} ${at}`, origin: 'homebrew' };
  });
  const game = longFight(system, entries, { fighters });
  const campaign = writeCampaign(withHomebrew({ ...startCampaign('Long', game.fight), game }, homebrew));
  const backup = formatBackup({ madeAt: 1, campaigns: [{ savedAt: 1, binned: false, campaign }] });
  const button = (name) => page.getByRole('button', { name });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Restore a backup').click()]);
  await chooser.setFiles({ name: 'long.json', mimeType: 'application/json', buffer: Buffer.from(backup) });
  await button('Restore 1 campaign').click();
  await button('Open Long').click();
  await page.getByRole('list', { name: 'Turn order' }).waitFor();
}

import { expect } from 'vitest';
import { parseBackup } from '../../src/campaign/index.ts';
import { test } from './app.ts';
import { devTools, downloaded, rename, rows, saved, shows, titled } from './storage.ts';

async function playing(open, options) {
  const app = await open(options);
  await app.startExample('d6');
  await saved(app);
  return app;
}

test('a reload straight after taps loses none, shows no welcome screen, and each wrote only what changed', async ({
  open,
}) => {
  const app = await playing(open);
  const [before] = await rows(app, 'heads');
  await app.page.addInitScript(() => {
    new MutationObserver(() => {
      window.welcomed ||= document.querySelector('.welcome') !== null;
    }).observe(document, { childList: true, subtree: true });
  });
  await app.button('End turn').evaluate(async (button) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === 'parts' && key[1] !== 'fighters') sessionStorage[`wrote ${key.slice(1)}`] = true;
      return put.call(this, value, key);
    };
    button.click();
    // Neither change has been painted, so leaving the page is what saves them.
    for (let wait = 0; wait < 20; wait++) await null;
    button.click();
    location.reload();
  });
  await app.page.waitForFunction(() => window.welcomed !== undefined);
  await saved(app);
  expect((await rows(app, 'heads'))[0].cursor).toBe(before.cursor + 2);
  expect(await app.page.evaluate(() => window.welcomed)).toBe(false);
  const written = await app.page.evaluate(() => Object.keys(sessionStorage).filter((key) => key.startsWith('wrote')));
  expect(written.sort()).toEqual(['wrote log,1', 'wrote log,2']);
});

test('a reload in the middle of an attack resumes at the same prompt', async ({ open }) => {
  const app = await playing(open);
  await app.button('Type dice').click();
  const prompt = app.page.getByRole('dialog');
  const asked = await prompt.innerText();
  await app.page.reload();
  expect(await prompt.innerText()).toBe(asked);
  const revision = (await rows(app, 'heads'))[0].revision;
  const other = await app.newTab();
  expect(await other.page.getByRole('dialog').innerText()).toBe(asked);
  expect((await rows(app, 'heads'))[0].revision).toBe(revision);
});

test('when storage is full the error shows, the last save stands, and nothing is lost', async ({ open }) => {
  const app = await open({ width: 360 });
  // The browser remembers for a while how much room it had, so there must be little from the start.
  await devTools(app, 'Storage.overrideQuotaForOrigin', { quotaSize: 1 });
  await app.startExample('d6');
  await shows(app, 'no storage space left');
  await rename(app, 'Unsaved');
  await shows(app, 'Not saved');
  await app.checkScreen();
  expect(parseBackup(await downloaded(app, 'Back up now')).campaigns[0].campaign.name).toBe('Unsaved');
  await devTools(app, 'Storage.overrideQuotaForOrigin', {});
  await saved(app);
  await app.page.reload();
  await titled(app, 'Unsaved');
});

test('a write that fails part way leaves the last good save, and is made again whole', async ({ open }) => {
  const app = await playing(open);
  const before = [await rows(app, 'heads'), await rows(app, 'parts')];
  await app.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      // A second `add` under one key makes the browser itself abort the transaction.
      if (!window.mended && key?.[1] === 'log') for (const _ of [1, 2]) this.add(value, key);
      return put.call(this, value, key);
    };
  });
  await app.button('End turn').click();
  await app.button('End turn').click();
  await shows(app, 'Your latest changes are not saved');
  expect([await rows(app, 'heads'), await rows(app, 'parts')]).toEqual(before);
  await app.page.evaluate(() => Object.assign(window, { mended: true }).mended);
  await saved(app);
  await app.page.reload();
  for (const _ of [1, 2, 3]) await app.button('Undo').click();
  expect(await app.button('Undo').isDisabled()).toBe(true);
});

test('a second tab follows along, and a tab that was behind keeps its work as a copy', async ({ open }) => {
  const app = await playing(open);
  const other = await app.newTab();
  await rename(app, 'First');
  await titled(other, 'First');
  await other.page.evaluate(() => void Object.defineProperty(document, 'hidden', { value: true }));
  await rename(app, 'Ahead');
  await saved(app);
  await rename(other, 'Behind');
  await shows(other, 'Another tab changed');
  await saved(other);
  await app.button('Open Behind (copy)').waitFor();
  await Promise.all([app.page.reload(), other.page.reload()]);
  await Promise.all([titled(app, 'Ahead'), titled(other, 'Behind (copy)')]);
});

test('a deleted campaign waits in the bin, across a reload, until it is put back or erased', async ({ open }) => {
  const app = await playing(open, { width: 360, theme: 'light' });
  await app.goTo('Campaign');
  await app.button(/^Delete /).click();
  await app.button('Put it back').waitFor();
  await app.page.reload();
  await app.page.getByText('Bin (1)').click();
  await app.checkScreen();
  await app.button(/^Put back /).click();
  await app.button(/^Open /).click();
  await shows(app, 'Round 1');
  await app.goTo('Campaign');
  await app.button(/^Delete /).click();
  await app.button('Put it back').waitFor();
  await app.page.getByText('Bin (1)').click();
  await app.button(/^Erase /).click();
  await app.button('Erase for good').click();
  await shows(app, 'is erased');
  expect(await rows(app, 'parts')).toEqual([]);
});

test.for([
  [{ format: 2 }, 'saved by a newer Datapad'],
  [{ cursor: 99 }, 'its last entries are missing'],
])('a save with %o is listed by name, left untouched, and can be exported', async ([damage, reason], { open }) => {
  const app = await playing(open);
  const heads = await rows(app, 'heads', { name: 'Hoth', ...damage });
  await app.page.reload();
  await app.page.getByRole('listitem').filter({ hasText: 'Hoth' }).getByText(reason).waitFor();
  expect(parseBackup(await downloaded(app, 'Export Hoth')).campaigns[0].campaign).toMatchObject(damage);
  expect(await rows(app, 'heads')).toEqual(heads);
});

test('if the store is wiped under an open game, its next change saves it whole', async ({ open }) => {
  const app = await playing(open);
  await devTools(app, 'Storage.clearDataForOrigin', { storageTypes: 'indexeddb' });
  await app.button('End turn').click();
  await expect.poll(async () => (await rows(app, 'heads')).length).toBe(1);
  await app.page.reload();
  await shows(app, 'Round 1');
});

test('starting a campaign asks for persistent storage', async ({ open }) => {
  const app = await open();
  await app.page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { asked: true }).asked;
  });
  await app.startEmpty('d6');
  expect(await app.page.evaluate(() => window.asked)).toBe(true);
});

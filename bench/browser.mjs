import { listen } from '../dist/server/listen.js';
import { launchChromium } from '../test/browser/chromium.ts';

/** Serves the built app, and gives `use` a browser and the app's address. */
export async function inChromium(use) {
  const browser = await launchChromium();
  const server = await listen('dist/web', 0);
  try {
    await use(browser, server.url);
  } finally {
    await browser.close();
    await server.stop();
  }
}

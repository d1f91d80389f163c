// Usage: node bench/run.mjs [suite…], after a build. A suite is a file in suites/ whose default export runs it.
// What follows a colon is passed to the suite: `app:d6` and `fair:d6` measure one system.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => basename(file, '.mjs'));
const asked = process.argv.slice(2).map((word) => word.split(':'));
const unknown = asked.map(([name]) => name).filter((name) => !suites.includes(name));
if (unknown.length > 0) {
  console.error(`There is no suite called ${unknown.join(' or ')}. Choose from: ${suites.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, ...parts] of asked.length > 0 ? asked : suites.map((suite) => [suite])) {
  const { default: run } = await import(`./suites/${name}.mjs`);
  await run(...parts);
}

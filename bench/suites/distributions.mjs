import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseDice } from '../../dist/dice/index.js';
import { duration, heading, median, note, versus } from '../report.mjs';

const EXPRESSIONS = ['100d6', '1000d6', '20d10kh5', '100d20kh10', 'max(d12!,d6!)', '4d12!', '12D-4D'];
const GOAL = 2;
const PROCESSES = 7;
const TIMEOUT_SECONDS = 5;
const TOLERANCE = 1e-9;

const PYTHON = process.env.DATAPAD_PYTHON ?? 'python3';
const script = (name) => fileURLToPath(new URL(`../distributions/${name}`, import.meta.url));
const inNode = (library) => [process.execPath, script('cold.mjs'), library];

export default async function distributions() {
  heading(`Exact odds in a cold process, imports excluded (median of ${PROCESSES})`);
  const peers = { '@yipe/dice': inNode('yipe'), 'dice-pool-calc': inNode('dice-pool-calc') };
  if (spawnSync(PYTHON, ['-c', 'import icepool']).status === 0) peers.icepool = [PYTHON, script('cold.py')];
  else note(`icepool is left out: ${PYTHON} cannot import it. Set DATAPAD_PYTHON to a Python that can.`);

  for (const text of EXPRESSIONS) {
    const times = {};
    const faults = [];
    for (const [peer, command] of Object.entries(peers)) {
      const { ms, fault } = fastestWay(command, text);
      if (fault) faults.push(`${peer} ${fault}`);
      else times[peer] = ms;
    }
    const ours = fastestWay(inNode('datapad'), text);
    versus(text, ours.ms, times, GOAL);
    if (ours.times.length > 1) note(`that is ready-built, as the peers' are. From text: ${duration(ours.times[0])}`);
    if (faults.length > 0) note(`not counted: ${faults.join(', ')}`);
  }
}

/** A library may have several formulations. Its time is that of the fastest whose answer agrees with ours. */
function fastestWay(command, text) {
  const times = [];
  let fault;
  for (let way = 0; ; way++) {
    const first = runCold(command, text, way);
    if (!first) return times.length > 0 ? { ms: Math.min(...times), times } : { fault };
    fault = first.fault ?? disagreement(text, first.entries);
    if (fault) continue;
    // Noise cannot change the ranking of a run as slow as this.
    const repeats = first.ms > 500 ? 0 : PROCESSES - 1;
    times.push(
      median([first.ms, ...Array.from({ length: repeats }, () => runCold(command, text, way).ms ?? Infinity)]),
    );
  }
}

/** Gives nothing once `way` is past the library's last formulation. */
function runCold([program, ...args], text, way) {
  const options = { encoding: 'utf8', timeout: TIMEOUT_SECONDS * 1000 };
  const { error, status, stdout, stderr } = spawnSync(program, [...args, text, String(way)], options);
  if (error?.code === 'ETIMEDOUT') return { fault: `took over ${TIMEOUT_SECONDS} s` };
  if (status !== 0) throw new Error(`${args.join(' ')} failed on ${text}:\n${error ?? stderr}`);
  return stdout ? JSON.parse(stdout) : undefined;
}

function disagreement(text, entries) {
  const ours = parseDice(text).distribution();
  const theirs = new Map(entries);
  const totals = [...theirs.keys(), ...ours.entries().map(([total]) => total)];
  const worst = Math.max(...totals.map((total) => Math.abs(ours.chance(total) - (theirs.get(total) ?? 0))));
  return worst <= TOLERANCE ? undefined : `is off by ${worst.toExponential(1)}`;
}

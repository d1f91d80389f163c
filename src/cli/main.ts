#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { InputError } from '../errors.ts';
import { buildProgram } from './program.ts';

// Each command loads its own modules after this, and compiling them is a good part of its time.
enableCompileCache();

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await buildProgram().parseAsync();
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(`error: ${error instanceof InputError ? cause : `Datapad has a bug here: ${cause}`}`);
  process.exitCode = 1;
}

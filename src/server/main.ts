#!/usr/bin/env node
import { runCommandLine } from './cli/run.ts';

// Set before any command is loaded, since React chooses its build when it is imported.
process.env.NODE_ENV ??= 'production';
process.exitCode = await runCommandLine(process.argv.slice(2));

// Runs the tests in one folder of test/. Node 20 expands no patterns itself, and neither does the shell on Windows.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { LEFT_OUT } from '../test/support/runner/suites.mjs';

const folder = `test/${process.argv[2]}`;
const files = readdirSync(folder)
  .filter((name) => name.endsWith('.test.mjs') && !LEFT_OUT.includes(`${process.argv[2]}/${name}`))
  .map((name) => `${folder}/${name}`);

// Given no files, Node would run everything under test/, the support files too.
if (!files.length) {
  console.error(`No test was found: ${folder}/ has no file that ends in .test.mjs.`);
  process.exit(1);
}

const options = ['--test', '--test-reporter=spec', '--test-concurrency=1'];
process.exitCode = spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' }).status ?? 1;

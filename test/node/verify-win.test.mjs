import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createGame, play, toRecord } from 'pyramid-solitaire/engine';
import { chooseDeal, solve } from 'pyramid-solitaire/solver';
import { verifyWin } from '../../examples/verify-win.mjs';

const DATE = '2031-01-31';
const daily = chooseDeal({ date: DATE });
const win = (game) => solve(game).moves.reduce(play, game);

test('accepts a win of the expected deal', () => {
  const won = win(daily);
  assert.deepEqual(verifyWin(toRecord(won), daily), { ok: true, moves: won.moves.length, score: won.score });
});

test('refuses any other record, and says why', () => {
  for (const [record, reason] of [
    [toRecord(win(createGame({ seed: daily.seed, overlap: true }))), /other rules/],
    [toRecord(win(chooseDeal({ date: '2031-02-01' }))), /another deal/],
    [toRecord(daily), /not won/],
    [`${toRecord(daily)}AB`, /Illegal move/],
    ['nonsense', /Bad record/],
    [undefined, /Bad record/],
  ]) {
    const result = verifyWin(record, daily);
    assert.equal(result.ok, false);
    assert.match(result.reason, reason);
  }
});

test('runs from the command line', () => {
  const script = fileURLToPath(new URL('../../examples/verify-win.mjs', import.meta.url));
  const run = (date) => spawnSync(process.execPath, [script, toRecord(win(daily)), date], { encoding: 'utf8' });
  assert.equal(JSON.parse(run(DATE).stdout).ok, true);
  assert.equal(run('2031-02-01').status, 1);
});

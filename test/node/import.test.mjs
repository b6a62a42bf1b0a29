// The package imports itself by name here, so these go through its `exports`.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';

describe('on a server, with no DOM', () => {
  it('the element imports, and leaves no pretend DOM behind', async () => {
    const { PyramidSolitaire, storageContext } = await import('pyramid-solitaire');
    assert.ok(PyramidSolitaire.observedAttributes.includes('seed'));
    assert.equal(storageContext, 'pyramid-solitaire/storage');
    assert.deepEqual(
      ['window', 'document', 'HTMLElement'].filter((name) => name in globalThis),
      [],
    );
  });

  it('the engine plays what the solver finds', async () => {
    const { createGame, play } = await import('pyramid-solitaire/engine');
    const { chooseDeal, solve } = await import('pyramid-solitaire/solver');
    const start = createGame({ seed: chooseDeal({ seed: 'server', winnable: true }).seed });
    assert.equal(solve(start).moves.reduce((game, move) => play(game, move), start).status, 'won');
  });

  it('every language imports', async () => {
    const codes = readdirSync('dist/languages').map((file) => basename(file, '.js'));
    for (const code of codes) await import(`pyramid-solitaire/languages/${code}`);
    assert.deepEqual([...globalThis[Symbol.for('pyramid-solitaire/languages')].keys()], codes);
  });
});

import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame, replay } from '../../src/engine/index.js';
import { resolveRules } from '../../src/engine/rules.js';
import { detailOf } from '../../src/session/detail.js';
import { anyText, holds, mutated } from '../support/arbitraries.js';
import { DRAW, seedThatIs } from '../support/lines.js';
import { MemoryStorage, win, World } from './world.js';

const seed = seedThatIs('winnable');

describe('saves', () => {
  let world: World;
  const bytesStored = () => [...world.storage.items].flat().join('').length;
  beforeEach(() => (world = new World()));

  it('writes nothing before the player acts', () => {
    const table = world.open({ daily: true });
    table.newGame();
    table.restart();
    table.suspend();
    expect(world.storage.items.size).to.equal(0);
  });

  it('brings back the game with its id, undo and redo history, clock and counts', () => {
    const table = world.open({ seed });
    for (let draws = 0; draws < 3; draws++) table.play(DRAW);
    table.undo();
    world.time += 12_000;
    table.suspend();
    const reloaded = world.open({ seed });
    expect(detailOf(reloaded.session!, reloaded))
      .to.eql(detailOf(table.session!, table))
      .and.include({ seconds: 12, undos: 1, moves: 2 });
    expect([reloaded.redo(), reloaded.redo()]).to.eql([true, false]);
    while (reloaded.undo());
    expect(reloaded.session!.game).to.eql(createGame({ seed }));
  });

  it('keeps a game for each page, and never overrides a host that has changed', () => {
    const pages = [
      { seed },
      { seed: 'other' },
      { seed, rules: resolveRules({ overlap: true }) },
      { seed, storageKey: 'kids' },
      { seed, winnable: true },
      { seed, daily: true },
      { deal: createGame({ seed }).deal },
      {},
    ];
    pages.forEach((page, index) => {
      const table = world.open(page);
      expect(table.session!.game.moveCount).to.equal(0);
      for (let draws = 0; draws <= index; draws++) table.play(DRAW);
    });
    expect(pages.map((page) => world.open(page).session!.game.moveCount)).to.eql([1, 2, 3, 4, 5, 6, 7, 8]);
  });

  it('saves the last of two identical elements to move, not the last to take a hint or to close', () => {
    const [first, second] = [world.open(), world.open()];
    first.play(DRAW);
    second.play(DRAW);
    first.assist();
    first.suspend();
    expect(world.open().session!.id).to.equal(second.session!.id);
  });

  it('holds a year of daily play within 40,000 characters', () => {
    for (let day = 0; day < 365; day++) {
      world.date = new Date(Date.UTC(2031, 0, 1 + day)).toISOString().slice(0, 10);
      win(world.open({ daily: true }));
    }
    expect(world.open().statistics).to.include({ won: 365, bestRun: 365 });
    expect([...world.storage.items.keys()].filter((key) => key.includes(':save:'))).to.have.length(36);
    expect(bytesStored()).to.be.below(40_000);
  });

  it('saves, restores and undoes a game of 10,000 moves', () => {
    const table = world.open({ seed }, null);
    const { session } = table;
    while (session!.game.moveCount < 9999) session!['play'](session!.game.stock.length ? DRAW : { type: 'redeal' });
    Object.assign(session!, { started: true });
    table.configure(table.setup, world.storage);
    table.play({ type: 'redeal' });
    const reloaded = world.open({ seed });
    expect(reloaded.session!.game.moveCount).to.equal(10_000);
    expect(reloaded.undo()).to.equal(true);
    expect(replay(detailOf(reloaded.session!, reloaded).record).moveCount).to.equal(9999);
    expect(bytesStored()).to.be.below(3000);
  });

  it('plays on when storage is full or throws', () => {
    const fail = () => {
      throw new Error('No.');
    };
    for (const storage of [
      { ...new MemoryStorage(), setItem: fail },
      { getItem: fail, setItem: fail, removeItem: fail },
    ]) {
      const table = world.open({ seed }, storage);
      table.settings.choose({ muted: true });
      win(table);
      expect(table.statistics.won).to.equal(1);
      expect(table.settings.chosen.muted).to.equal(true);
    }
  });

  it('leaves data of a newer format untouched, even when old saves are cleared out', () => {
    const table = world.open({ seed });
    table.settings.choose({ muted: true });
    table.play(DRAW);
    const newer = [...world.storage.items.keys()].filter((key) => !key.endsWith(':saves'));
    for (const key of newer) world.storage.setItem(key, '{"format":2,"unknown":true}');
    const older = world.open({ seed });
    older.settings.choose({ muted: false });
    win(older);
    for (let page = 0; page < 40; page++) world.open({ seed: `page ${page}` }).play(DRAW);
    expect(newer).to.have.length(3);
    for (const key of newer) expect(world.storage.getItem(key)).to.equal('{"format":2,"unknown":true}');
  });

  it('loses only the save when the save is corrupt, whatever it holds', () => {
    const table = world.open({ seed });
    win(table);
    table.restart();
    table.play(DRAW);
    const key = world.storage.keyWith(':save:');
    const good = world.storage.getItem(key)!;
    const withField = fc
      .tuple(fc.constantFrom(...Object.keys(JSON.parse(good).game)), fc.jsonValue())
      .map(([name, value]) => {
        const save = JSON.parse(good);
        return JSON.stringify({ ...save, game: { ...save.game, [name]: value } });
      });
    const corrupt = fc.oneof(anyText, fc.json(), mutated(fc.constant(good)), withField);
    holds(
      fc.property(corrupt, (text) => {
        world.storage.setItem(key, text);
        const reloaded = world.open({ seed });
        expect(reloaded.statistics).to.include({ played: 2, won: 1 });
        expect(reloaded.session!.game.status).to.equal('playing');
        expect(replay(detailOf(reloaded.session!, reloaded).record)).to.eql(reloaded.session!.game);
      }),
      400,
    );
  });

  it('plays on whatever the statistics, settings and index hold', () => {
    const first = world.open({ daily: true });
    first.settings.choose({ difficulty: 'easy' });
    win(first);
    const good = [...world.storage.items].filter(([key]) => !key.includes(':save:'));
    const damaged = fc.oneof(
      ...good.map(([key, text]) => fc.tuple(fc.constant(key), fc.oneof(fc.json(), mutated(fc.constant(text))))),
    );
    holds(
      fc.property(damaged, (item) => {
        const table = world.open({ daily: true }, new MemoryStorage(new Map([...good, item])));
        win(table);
        const { played, won } = table.statistics;
        expect(won).to.be.within(1, played);
      }),
    );
  });

  it('refuses an enormous save unread', () => {
    world.open({ seed }).play(DRAW);
    const key = world.storage.keyWith(':save:');
    world.storage.setItem(key, world.storage.getItem(key) + ' '.repeat(2_500_000));
    expect(world.open({ seed }).session!.game.moveCount).to.equal(0);
  });
});

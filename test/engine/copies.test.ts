import { expect } from 'chai';
import { revive } from '../../src/engine/game.js';
import { createGame, legalMoves, play, presetOf, toRecord, type Game } from '../../src/engine/index.js';
import { draw, playEach } from './staging.js';

const game = playEach(createGame({ seed: 1 }), draw, draw);

const copyOf = (original: Game) => JSON.parse(JSON.stringify(original));

describe('a game from elsewhere', () => {
  for (const name of Object.keys(game.options)) {
    it(`is standard in ${name} where it lacks that option`, () => {
      const copy = copyOf(game);
      Reflect.deleteProperty(copy.options, name);
      expect(play(copy, draw)).to.eql(play(game, draw));
      expect(legalMoves(copy)).to.eql(legalMoves(game));
      expect([toRecord(copy), presetOf(copy.options)]).to.eql([toRecord(game), 'standard']);
    });
  }

  it('is played again where an earlier script made it, chain and all', () => {
    const earlier = { ...copyOf(game), [Symbol.for('pyramid-solitaire/last-step')]: null };
    delete earlier.options.reserve;
    delete earlier.wastes;
    expect(play(earlier, draw)).to.eql(play(game, draw));
  });

  it('stays the host’s to change', () => {
    const copy = copyOf(game);
    const next = play(copy, draw);
    copy.deal.reverse();
    copy.options.rows = 3;
    expect(next).to.eql(play(game, draw));
  });

  it('is the only kind that is played again', () => {
    expect(revive(game)).to.equal(game);
  });
});

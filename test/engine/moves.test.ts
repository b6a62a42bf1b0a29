import { expect } from 'chai';
import { legalMoves, play } from '../../src/engine/index.js';
import { draw, drawAll, king, pair, playEach, redeal, refusalOf, smallGame, stage } from './staging.js';

describe('removing cards', () => {
  for (const [low, high] of ['AQ', '2J', '3T', '49', '58', '67']) {
    it(`pairs ${low} with ${high}, named in either order`, () => {
      const game = smallGame(`Kc Kd Kh ${low}c Ks ${high}h`);
      for (const move of [pair(3, 5), pair(5, 3)]) {
        expect(play(game, move).pyramid).to.eql(['Kc', 'Kd', 'Kh', null, 'Ks', null]);
      }
    });
  }

  it('takes a King alone, and no other card', () => {
    const game = smallGame('2c 3c 4c Kc Qc Kd');
    expect(play(game, king(3)).pyramid).to.eql(['2c', '3c', '4c', null, 'Qc', 'Kd']);
    expect(refusalOf(game, king(4))).to.equal('not-thirteen');
    expect(refusalOf(game, pair(3, 5))).to.equal('not-thirteen');
  });

  it('refuses a sum of 12 or 14, and a card paired with itself', () => {
    const game = smallGame('2c 3c 4c 6c 6d 8c');
    for (const move of [pair(3, 4), pair(3, 5), pair(3, 3)]) expect(refusalOf(game, move)).to.equal('not-thirteen');
  });

  it('frees a card only when both that overlap it have gone', () => {
    const game = smallGame('2c Kc 4c Kd Kh 5c');
    expect(refusalOf(game, king(1))).to.equal('covered');
    expect(refusalOf(play(game, king(3)), king(1))).to.equal('covered');
    expect(refusalOf(play(game, king(4)), king(1))).to.equal('covered');
    expect(playEach(game, king(3), king(4), king(1)).pyramid).to.eql(['2c', null, '4c', null, null, '5c']);
  });

  it('plays the top of the waste, and then the card under it', () => {
    const game = playEach(smallGame('2c 3c 4c 5c 6c 9c', '8c Kc 7c'), draw, draw, draw);
    expect(refusalOf(game, pair(3, 'waste'))).to.equal('not-thirteen');
    const after = playEach(game, pair('waste', 4), king('waste'), pair(3, 'waste'));
    expect(after.waste).to.eql([]);
    expect(after.pyramid).to.eql(['2c', '3c', '4c', null, null, '9c']);
  });

  it('finds no card in an emptied place, an empty waste or outside the pyramid', () => {
    const game = play(smallGame('2c 3c 4c Kc 6c 9c', 'Kd'), king(3));
    for (const place of [3, 'waste', 6, -1, 0.5, '4', 'length', null]) {
      expect(refusalOf(game, { type: 'king', places: [place] }), String(place)).to.equal('no-card');
    }
  });

  it('refuses what is not a move', () => {
    const game = smallGame('2c 3c 4c Kc 6c 7c');
    const misshapen = [{ type: 'king' }, { type: 'king', places: [4, 5] }, { type: 'pair', places: [3] }];
    for (const move of [null, undefined, 'draw', {}, { type: 'fly' }, ...misshapen]) {
      expect(refusalOf(game, move), JSON.stringify(move)).to.equal('malformed');
    }
  });
});

describe('the stock', () => {
  const start = (options = {}) => smallGame('2c 3c 4c 5c 6c 9c', '8c 5d Kc', options);

  it('is drawn from its top onto the top of the waste', () => {
    const { stock, waste } = playEach(start(), draw, draw);
    expect(waste).to.eql(['8c', '5d']);
    expect(stock).to.eql(start().stock.slice(2));
  });

  it('offers no card while closed', () => {
    expect(refusalOf(start(), pair('stock', 3))).to.equal('no-card');
    expect(legalMoves(start())).to.eql([draw]);
  });

  it('when open, pairs the card in hand with the pyramid', () => {
    const { stock, waste, pyramid } = play(start({ stock: 'open' }), pair('stock', 3));
    expect([stock[0], waste, pyramid[3]]).to.eql(['5d', [], null]);
  });

  it('when open, pairs the card in hand with the waste, and gives up a King', () => {
    const { stock, waste } = playEach(start({ stock: 'open' }), draw, pair('stock', 'waste'), king('stock'));
    expect([stock, waste]).to.eql([start().stock.slice(3), []]);
  });

  it('cannot be drawn when empty, or redealt until then', () => {
    expect(refusalOf(drawAll(start()), draw)).to.equal('stock-empty');
    expect(refusalOf(play(start(), draw), redeal)).to.equal('stock-not-empty');
  });

  it('is redealt in the same order, without the cards that left, and with nothing drawn', () => {
    const { stock, waste } = play(drawAll(playEach(start(), draw, pair('waste', 3))), redeal);
    expect([stock, waste]).to.eql([start().stock.slice(1), []]);
  });

  it('is not redealt from an empty waste', () => {
    const options = { rows: 9, deckSize: 48 };
    const game = stage({ 36: '6c 7c', 42: 'Ac Ad Ah Qc Qd Qh' }, options);
    const emptied = playEach(game, ...[42, 43, 44].flatMap((place) => [draw, pair('waste', place)]));
    expect(refusalOf(emptied, redeal)).to.equal('waste-empty');
  });

  it('gives three passes for two redeals', () => {
    // The pair at the foot keeps the game from being stuck.
    let game = smallGame('2c 3c 4c 5c 6c 7c', '', { redeals: 2 });
    for (const left of [1, 0]) {
      game = play(drawAll(game), redeal);
      expect(game.redealsLeft).to.equal(left);
    }
    expect(refusalOf(drawAll(game), redeal)).to.equal('no-redeals');
  });
});

describe('overlap', () => {
  const start = (overlap: boolean) => smallGame('2c 6c 9c Kc 7c 7d', '7h', { overlap });

  it('pairs a card with the only one that still covers it', () => {
    const game = playEach(start(true), king(3), pair(1, 4));
    expect(game.pyramid).to.eql(['2c', null, '9c', null, null, '7d']);
  });

  it('is off unless asked for', () => {
    expect(refusalOf(play(start(false), king(3)), pair(1, 4))).to.equal('covered');
  });

  it('does not reach a card that two still cover', () => {
    expect(refusalOf(start(true), pair(1, 4))).to.equal('covered');
  });

  it('does not pair the covered card with any other', () => {
    const game = playEach(start(true), king(3), draw);
    for (const partner of [5, 'waste'] as const) expect(refusalOf(game, pair(1, partner))).to.equal('covered');
  });

  it('needs the covering card itself to be free', () => {
    const game = playEach(smallGame('6c Kc 7c Kd Kh 2c', '', { overlap: true }), king(3), king(4), king(1));
    expect(refusalOf(game, pair(0, 2))).to.equal('covered');
  });
});

describe('a game', () => {
  const start = () => smallGame('2c 3c 4c Kc 6c 7c');

  it('counts each pair, King, draw and redeal as one move', () => {
    const game = play(drawAll(playEach(start(), king(3), pair(4, 5))), redeal);
    expect(game.moves).to.eql([king(3), pair(4, 5), ...Array(46).fill(draw), redeal]);
    expect(game.moveCount).to.equal(49);
  });

  it('is left as it was by a move', () => {
    const game = start();
    playEach(game, king(3), draw);
    expect(game).to.eql(start());
  });

  it('cannot be altered, even through a move that the caller kept', () => {
    const move = { type: 'king' as const, places: [3] as [number] };
    const game = play(start(), move);
    move.places[0] = 4;
    expect(game.moves).to.eql([king(3)]);
    const { pyramid, stock, waste, deal, moves, options } = game;
    for (const part of [game, pyramid, stock, waste, deal, moves, moves[0], options]) expect(part).to.be.frozen;
  });

  it('can be played on from a copy made through JSON', () => {
    const game = playEach(start(), king(3), draw);
    expect(play(JSON.parse(JSON.stringify(game)), pair(4, 5))).to.eql(play(game, pair(4, 5)));
  });
});

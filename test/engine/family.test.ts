import { expect } from 'chai';
import { layOut } from '../../src/engine/game.js';
import { createGame, legalMoves, presetOf, replay, toRecord } from '../../src/engine/index.js';
import { resolveRules } from '../../src/engine/rules.js';
import { winningMoves } from '../support/lines.js';
import { draw, inputErrorOf, king, orderedDeck, pair, playEach, redeal, refusalOf, stage } from './staging.js';

const deal = orderedDeck();
const spare = (...turns: number[]) => turns.map((turn) => deal[28 + turn]);
const draws = (count: number) => Array(count).fill(draw);

/** Three rows whose base has no partner in the stock, which may be of any length. */
const withStock = (cards: string, options) =>
  layOut(resolveRules({ ...options, rows: 3 }), `2c 2d 2h Ac Ad Ah ${cards}`.split(' '), null);

describe('the presets of the family', () => {
  it('are as published, and any option overrides one', () => {
    const own = (rules) => createGame({ rules }).options;
    const usual = { scoring: 'standard', rows: 7 };
    expect(own('tuts-tomb')).to.include({
      ...usual,
      stock: 'threes',
      redeals: 'unlimited',
      goal: 'pyramid',
      overlap: true,
    });
    expect(own('apophis')).to.include({ ...usual, stock: 'piles', redeals: 2, goal: 'all', overlap: false });
    expect(own('giza')).to.include({ ...usual, stock: 'columns', redeals: 0, goal: 'all', overlap: false });
    expect(createGame({ rules: 'tuts-tomb', overlap: false }).options.overlap).to.equal(false);
  });

  it('are known by their names as people write them', () => {
    for (const rules of ["Tut's Tomb", 'Tut’s tomb', 'TUTS_TOMB', ' tutstomb ']) {
      expect(presetOf(createGame({ rules }).options)).to.equal('tuts-tomb');
    }
  });
});

describe('a stock drawn in threes', () => {
  it('turns three cards one by one in one move, and only the top one plays', () => {
    const game = playEach(withStock('Qc Kc 5c 6c', { stock: 'threes' }), draw);
    expect([game.waste, game.stock, game.moveCount]).to.eql([['Qc', 'Kc', '5c'], ['6c'], 1]);
    expect(legalMoves(game)).to.eql([draw]);
    expect(refusalOf(game, king('stock'))).to.equal('no-card');
  });

  it('turns what is left at the end, and comes back in the same order', () => {
    const game = playEach(withStock('5c 6c Kc 7c 8c', { stock: 'threes' }), draw, draw);
    expect(game.wastes).to.eql([['5c', '6c', 'Kc', '7c', '8c']]);
    expect(playEach(game, redeal).stock).to.eql(game.waste);
  });

  it('is stuck with a King that no pass turns up', () => {
    expect(playEach(withStock('5c Kc 6c 7c', { stock: 'threes' }), draw, draw).status).to.equal('stuck');
    expect(playEach(withStock('5c 6c Kc 7c', { stock: 'threes' }), draw, draw).status).to.equal('playing');
  });
});

describe('three waste piles', () => {
  it('get a card each in order, as far as the stock goes', () => {
    const game = playEach(withStock('3c 4c 5c 6c 7c', { stock: 'piles' }), draw, draw);
    expect(game.wastes).to.eql([['3c', '6c'], ['4c', '7c'], ['5c']]);
    expect(game.waste).to.eql(['3c', '6c']);
    expect(playEach(game, pair('waste', 'waste-1')).wastes).to.eql([['3c'], ['4c'], ['5c']]);
  });

  it('make the stock of the third, the second and the first, each from its bottom', () => {
    const game = playEach(createGame({ deal, rules: 'apophis' }), ...draws(8), redeal);
    expect(game.stock.slice(0, 10)).to.eql(spare(2, 5, 8, 11, 14, 17, 20, 23, 1, 4));
    expect(game.stock.slice(16, 18)).to.eql(spare(0, 3));
    expect(game.redealsLeft).to.equal(1);
  });

  it('are stuck only if no pass that is left would show a removal', () => {
    // The 6 and the 7 first lie side by side after the second redeal.
    const cards = '6c 3c 3d 3h 7c 3s 4c 4d 4h 4s 5c 5d';
    const statusWith = (redeals) => playEach(withStock(cards, { stock: 'piles', redeals }), ...draws(4)).status;
    expect([0, 1, 2, 'unlimited'].map(statusWith)).to.eql(['stuck', 'stuck', 'playing', 'playing']);
    const hopeless = withStock(cards.replace('7c', '5h'), { stock: 'piles' });
    expect(playEach(hopeless, ...draws(4)).status).to.equal('stuck');
  });
});

describe('columns', () => {
  it('take every card after the pyramid in turn, and leave no stock, waste, draw or redeal', () => {
    const game = createGame({ deal, rules: 'giza', redeals: 3 });
    expect(game.reserve).to.have.length(8);
    expect([game.reserve[0], game.reserve[7]]).to.eql([spare(0, 8, 16), spare(7, 15, 23)]);
    expect([game.stock, game.waste, game.wastes]).to.eql([[], [], []]);
    expect([draw, redeal].map((move) => refusalOf(game, move))).to.eql(['stock-empty', 'waste-empty']);
  });

  it('play from their ends, and keep their places when emptied', () => {
    const game = playEach(
      stage({ 28: 'Kc', 36: 'Kd', 44: 'Kh' }, { rules: 'giza' }),
      ...Array(3).fill(king('reserve-0')),
    );
    expect(game.reserve.map(({ length }) => length)).to.eql([0, 3, 3, 3, 3, 3, 3, 3]);
    expect(refusalOf(game, king('reserve-0'))).to.equal('no-card');
  });

  it('refuse more than 32 cards, with the cause', () => {
    expect(createGame({ rules: 'giza', rows: 6 }).reserve.flat()).to.have.length(31);
    const error = inputErrorOf(() => createGame({ rules: 'giza', rows: 5, deckSize: 48 }));
    expect(error.message).to.contain('32').and.contain('33').and.contain('columns');
    expect(inputErrorOf(() => replay('1.gans27k0.s1.')).code).to.equal('record');
  });

  it('can be stuck before the first move', () => {
    const game = stage({ 21: 'Ac Ad Ah As 2c 2d 2h', 44: '3c 3d 3h 3s 4c 4d 4h 4s' }, { rules: 'giza' });
    expect(game.status).to.equal('stuck');
  });
});

describe('a reserve', () => {
  it('is the cards after the pyramid, all playable and never refilled', () => {
    const start = stage({ 28: '6c Kc 7c 9s' }, { reserve: 3 });
    expect([start.reserve, start.stock[0], start.stock.length]).to.eql([[['6c'], ['Kc'], ['7c']], '9s', 21]);
    const game = playEach(start, pair('reserve-0', 'reserve-2'), draw);
    expect(game.reserve).to.eql([[], ['Kc'], []]);
    expect(toRecord(game)).to.match(/^1\.cpns17kur3\..*\.xaxc1$/);
  });

  it('must go too where every card must', () => {
    const start = layOut(resolveRules({ rows: 3, reserve: 1, goal: 'all' }), Array(7).fill('Kc'), null);
    const game = playEach(start, ...[5, 4, 3, 2, 1, 0].map(king));
    expect([game.status, playEach(game, king('reserve-0')).status]).to.eql(['playing', 'won']);
  });

  it('takes what is left of a small pack, and resolves to none beside columns', () => {
    const game = createGame({ rows: 9, deckSize: 48, reserve: 7 });
    expect([game.reserve.map(({ length }) => length), game.stock]).to.eql([[1, 1, 1, 0, 0, 0, 0], []]);
    expect(presetOf(createGame({ rules: 'giza', reserve: 4 }).options)).to.equal('giza');
  });
});

describe('row scoring', () => {
  it('makes 1,290 of a whole deck', () => {
    const start = createGame({ seed: 'camel', rules: 'strict', scoring: 'rows' });
    expect(playEach(start, ...winningMoves(start)).score).to.equal(1290);
  });

  it('gives both bonuses where one pair empties two rows', () => {
    const start = stage({ 0: '6c 7c Kc Kd Kh Ks' }, { rows: 3, overlap: true, scoring: 'rows' });
    const before = playEach(start, king(3), king(4), king(5), king(2));
    expect([before.score, playEach(before, pair(0, 1)).score]).to.eql([20 + 150, 25 + 150 + 250 + 500]);
  });
});

describe('records of the family', () => {
  it('spell the new rules and places as they always will', () => {
    const giza = playEach(
      stage({ 27: '6c', 44: '7c', 51: 'Kc' }, { rules: 'giza' }),
      pair(27, 'reserve-0'),
      king('reserve-7'),
    );
    const apophis = playEach(
      stage({ 28: 'Kc 6c 7c' }, { rules: 'apophis' }),
      draw,
      pair('waste-1', 'waste-2'),
      king('waste'),
    );
    const tomb = createGame({ rules: 'tuts-tomb', scoring: 'rows' });
    const ends = [giza, apophis, tomb].map((game) => toRecord(game).replace(/^(1\.\w+)\.[^.]+/, '$1'));
    expect(ends).to.eql(['1.gans17k0.bxa_xh', '1.wans17k2.1vw_z', '1.tpvr17ku.']);
  });
});

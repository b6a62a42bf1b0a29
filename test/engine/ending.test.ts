import { expect } from 'chai';
import { legalMoves, play, type GameOptions } from '../../src/engine/index.js';
import { rewind } from '../../src/engine/game.js';
import { draw, drawAll, king, pair, playEach, redeal, refusalOf, smallGame, stage } from './staging.js';

const easyGame = (options: GameOptions = {}) => smallGame('Kc 5c 8c Kd 6c 7c', 'Kh Ks', options);
const CLEAR_PYRAMID = [king(3), pair(4, 5), pair(1, 2), king(0)];

describe('winning', () => {
  it('comes with the last card of the pyramid, whatever is left in the stock', () => {
    expect(playEach(easyGame(), ...CLEAR_PYRAMID.slice(0, -1)).status).to.equal('playing');
    expect(playEach(easyGame(), ...CLEAR_PYRAMID).status).to.equal('won');
  });

  it('leaves no legal move', () => {
    const won = playEach(easyGame(), ...CLEAR_PYRAMID);
    expect(legalMoves(won)).to.eql([]);
    expect(refusalOf(won, draw)).to.equal('over');
  });

  it('needs the stock and the waste gone too when the goal is all', () => {
    const ranks = ['AQ', '2J', '3T', '49', '58', '67'];
    const pairs = ranks.flatMap(([low, high]) => [...'cdhs'].map((suit) => `${low}${suit} ${high}${suit}`));
    const stock = pairs.filter((cards) => !['5c 8c', '6c 7c'].includes(cards));
    const start = smallGame('Kc 5c 8c Kd 6c 7c', `${stock.join(' ')} Kh Ks`, { goal: 'all', stock: 'open' });
    const pairOff = stock.flatMap(() => [draw, pair('stock', 'waste')]);
    const oneLeft = playEach(start, ...CLEAR_PYRAMID, ...pairOff, king('stock'), draw);
    expect([oneLeft.status, oneLeft.stock, oneLeft.waste]).to.eql(['playing', [], ['Ks']]);
    expect(play(oneLeft, king('waste')).status).to.equal('won');
  });
});

describe('scoring', () => {
  it('gives 15 for a King, 10 for a pair and 50 for the win', () => {
    const scores = [0, 1, 2, 3, 4].map((count) => playEach(easyGame(), ...CLEAR_PYRAMID.slice(0, count)).score);
    expect(scores).to.eql([0, 15, 25, 35, 100]);
  });

  it('gives as much for a King from the stock or the waste', () => {
    expect(playEach(easyGame({ stock: 'open' }), king('stock'), draw, king('waste')).score).to.equal(30);
  });

  it('gives nothing for a draw or a redeal', () => {
    expect(play(drawAll(easyGame()), redeal).score).to.equal(0);
  });

  it('is null throughout where the rules keep none', () => {
    const start = easyGame({ scoring: 'none' });
    expect([start.score, playEach(start, ...CLEAR_PYRAMID).score]).to.eql([null, null]);
  });
});

describe('being stuck', () => {
  // Only fives and sixes are free, and every seven and eight is buried unless a test moves one.
  const blocked = (cards: Record<number, string>, options: GameOptions = {}) =>
    stage({ 0: '7c 7d 7h 7s 8c 8d 8h 8s', 21: '5c 5d 5h 5s 6c 6d 6h', ...cards }, { deckSize: 48, ...options });
  const EIGHT_IN_STOCK = { 0: '7c 7d 7h 7s 8c 8d 8h', 28: '8s' };

  it('waits for the stock to run out, even in a hopeless deal', () => {
    const oneToDraw = playEach(blocked({}), ...Array(19).fill(draw));
    expect([oneToDraw.status, play(oneToDraw, draw).status]).to.eql(['playing', 'stuck']);
  });

  it('happens with unlimited redeals, and leaves no legal move', () => {
    const stuck = drawAll(blocked({}, { redeals: 'unlimited' }));
    expect(legalMoves(stuck)).to.eql([]);
    expect(refusalOf(stuck, redeal)).to.equal('over');
  });

  it('does not happen while a redeal would bring back a useful card', () => {
    const firstPass = drawAll(blocked(EIGHT_IN_STOCK, { redeals: 1 }));
    expect(legalMoves(firstPass)).to.eql([redeal]);
    expect(drawAll(play(firstPass, redeal)).status).to.equal('stuck');
  });

  it('does not happen while the top of the waste can be played', () => {
    const game = drawAll(blocked({ 0: EIGHT_IN_STOCK[0], 47: '8s' }, { redeals: 0 }));
    expect(game.status).to.equal('playing');
    expect(play(game, pair('waste', 21)).status).to.equal('stuck');
  });

  it('counts a King buried in the waste as useful', () => {
    const withKings = (cards: Record<number, string>) => drawAll(blocked(cards, { deckSize: 52 })).status;
    expect(withKings({ 8: 'Kc Kd Kh Ks' })).to.equal('stuck');
    expect(withKings({ 8: 'Kc Kd Kh', 28: 'Ks' })).to.equal('playing');
  });

  it('counts neighbours in the waste as a pair only where the stock is open', () => {
    expect(drawAll(blocked({ 28: 'Ac Qc' }, { stock: 'open' })).status).to.equal('playing');
    expect(drawAll(blocked({ 28: 'Ac Qc' }, { stock: 'closed' })).status).to.equal('stuck');
    expect(drawAll(blocked({ 28: 'Ac Jc Qc' }, { stock: 'open' })).status).to.equal('stuck');
  });

  it('is left by taking the move back', () => {
    expect(rewind(drawAll(blocked({})), 19).status).to.equal('playing');
  });
});

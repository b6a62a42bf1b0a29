import { expect } from 'chai';
import { boardOf } from '../../src/engine/board.js';
import {
  createGame,
  InputError,
  isMini,
  legalMoves,
  play,
  presetOf,
  replay,
  toRecord,
  verifyWin,
  type GameOptions,
} from '../../src/engine/index.js';
import { placesIn } from '../../src/engine/pyramid.js';
import { makeRulesCode, parseRulesCode } from '../../src/engine/rules-code.js';
import { fewer } from '../support/length.js';
import { MINI_RULES } from './mini-rules.js';

const SMALL = { rules: 'mini', rows: 3, reserve: 2, deal: '3s Kd 5s 9h 4c 2d 8c Th' };

function faultOf(options: GameOptions): InputError {
  try {
    createGame(options);
  } catch (error) {
    if (error instanceof InputError) return error;
  }
  throw new Error('No InputError was thrown.');
}

describe('the rules of a mini', () => {
  it('has four rows and four spares, and no stock, draw or score', () => {
    const game = createGame({ rules: 'mini', seed: 1 });
    expect(game).to.deep.include({ stock: [], wastes: [], waste: [], score: null });
    expect([...game.pyramid, ...game.reserve.flat()]).to.eql(game.deal);
    expect([game.pyramid.length, game.reserve.length, boardOf(game.options).hasStock]).to.eql([10, 4, false]);
    expect(legalMoves(game).filter((move) => !('places' in move))).to.eql([]);
  });

  it('is a mini in any shape, by its options and by its code', () => {
    for (const options of MINI_RULES) {
      const rules = createGame(options).options;
      expect([isMini(rules), presetOf(rules)]).to.eql([true, 'mini']);
      expect(createGame(rules).options).to.eql(rules);
      expect(parseRulesCode(makeRulesCode(rules))).to.eql(rules);
    }
    expect(isMini(createGame({ rules: 'giza' }).options)).to.equal(false);
  });

  it('is what having no stock means, whatever the other options say', () => {
    const { options } = createGame({ rules: 'mini' });
    expect(makeRulesCode(options)).to.equal('npnn14k0r4');
    expect(createGame({ rules: 'strict', stock: 'none' }).options).to.eql(options);
    expect(createGame({ rules: 'mini', decks: 2, goal: 'all', redeals: 3, scoring: 'rows' }).options).to.eql(options);
  });

  it('refuses more than five rows', () => {
    expect(faultOf({ rules: 'mini', rows: 6 })).to.include({ code: 'mini-rows', subject: '6' });
    expect(parseRulesCode('npnn16k0r4')).to.equal(undefined);
  });

  it('is won when the pyramid is gone, as its record and a JSON copy prove', () => {
    const start = createGame({ ...SMALL, reserve: 4, deal: `${SMALL.deal} Jd 6c` });
    let game = start;
    while (game.status === 'playing') game = play(JSON.parse(JSON.stringify(game)), legalMoves(game)[0]);
    expect([game.status, game.reserve.flat()]).to.eql(['won', ['6c']]);
    expect(replay(toRecord(game))).to.eql(game);
    expect(verifyWin(toRecord(game), start)).to.eql({ ok: true, moves: 5, score: null });
  });

  it('is stuck when nothing can be removed', () => {
    const start = createGame(SMALL);
    const game = play(start, { type: 'pair', places: [3, 4] });
    expect(play(game, { type: 'king', places: [1] }).status).to.equal('stuck');
  });
});

describe('the deal of a mini', () => {
  it('is read as people type it', () => {
    const { deal } = createGame({ ...SMALL, deal: '3♠ / K♦, 5♠ / 9H 4c 2d | 8♣ 10♥' });
    expect(deal.join(' ')).to.equal(SMALL.deal);
  });

  it('says how many cards it takes', () => {
    for (const deal of ['3s Kd', `${SMALL.deal} Ac`]) {
      expect(faultOf({ ...SMALL, deal })).to.include({ code: 'mini-cards', subject: '8' });
    }
    expect(faultOf({ ...SMALL, deal: '3s Kd' }).message).to.equal(
      'This mini takes 8 cards, 6 for the pyramid and 2 spare. The deal has 2.',
    );
  });

  it('names a card that is doubled, or not in the pack', () => {
    const doubled = faultOf({ ...SMALL, deal: SMALL.deal.replace('5s', '3s') });
    expect(doubled).to.include({ code: 'doubled', message: 'The deal has more of 3s than the pack does.' });
    expect(faultOf({ ...SMALL, deckSize: 48 })).to.include({ code: 'doubled', subject: 'Kd' });
  });

  it('has just its own cards, all different, for any seed', () => {
    for (const options of MINI_RULES) {
      for (let seed = 0; seed < fewer(20, 2); seed++) {
        const game = createGame({ ...options, seed });
        expect(game.deal).to.have.length(placesIn(options.rows) + options.reserve);
        expect(createGame({ ...options, deal: game.deal }).deal).to.eql(game.deal);
        expect(replay(toRecord(game)).deal).to.eql(game.deal);
      }
    }
  });
});

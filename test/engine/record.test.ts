import { expect } from 'chai';
import { rewind } from '../../src/engine/game.js';
import { createGame, IllegalMoveError, legalMoves, play, replay, toRecord } from '../../src/engine/index.js';
import { draw, inputErrorOf, playEach, redeal } from './staging.js';

// Records live on in links and saves. If one of these fails, the code is wrong: never edit them.
const GOLDEN_RECORDS = [
  {
    record: '1.cpns17ku.s1.WX2Zz2az1_z1bzQU2_z5Tz2Vz1_z3_z2Oz3YzRSLM-11Nz2Iz-2JzFH3EzCP6-1Kz2Gz2Dz2Bz2-2Az',
    options: { seed: 1 },
    end: { status: 'won', score: 330, moveCount: 89 },
  },
  {
    record: '1.opnn17k0.s65.WaXy2_yyz1byVyUy1ZyQyTyOP1YySz_yyzNyJK3RyLMHIFzGzDE_B_yyzCzAz',
    options: { seed: 65, rules: 'classic' },
    end: { status: 'won', score: null, moveCount: 36 },
  },
  {
    record: '1.oans17k2.s8.VYWbPy1Xy4RyZy1yzyz1Qy1SyLy3KyGzMy1ayHU_D-4TyNzIy_E_ByzOyJzFzCy_A',
    options: { seed: 8, rules: 'strict' },
    end: { status: 'won', score: 350, moveCount: 45 },
  },
  {
    record: '1.cpns17ku.s42.Xa_b1Uz1Vz11Yz1Zz_T3Rz1Oz2Sz4-2Mz5Nz5Jz5',
    options: { seed: 42 },
    end: { status: 'stuck', score: 140, moveCount: 55 },
  },
  {
    record: '1.cpvs29q1.scaf_00e9_00201.1kz4lzcm3oz1dz1Vz6nzerWzfsjp2Pz4gzXY4Rz12qzQhKz6Lz3Gz4-2Zz13Sz4Mz14Hz3Dz1',
    options: { seed: 'Café 1', decks: 2, rows: 9, deckSize: 48, overlap: true, redeals: 1 },
    end: { status: 'stuck', score: 250, moveCount: 114 },
  },
  {
    record: '1.opns13k2.dPNTRwMUzIaOgodGlkBnyCVhSHKexubZFtAXEQYjcpmiWsqrLvDJf._E1_y3Fy1Cyyz4_y6Dy_y5yz4By3Ay',
    options: { deal: createGame({ seed: 42 }).deal, rules: 'three-pass', rows: 3 },
    end: { status: 'won', score: 180, moveCount: 38 },
  },
];

describe('a record', () => {
  for (const { record, options, end } of GOLDEN_RECORDS) {
    it(`reads and writes ${record.slice(0, 16)} as it always has`, () => {
      const game = replay(record);
      expect(game).to.include(end);
      expect(rewind(game, 0)).to.eql(createGame(options));
      expect(toRecord(game)).to.equal(record);
    });
  }

  it('compresses a run of draws', () => {
    expect(toRecord(playEach(createGame({ seed: 42 }), ...Array(24).fill(draw), redeal))).to.equal(
      '1.cpns17ku.s42.24-',
    );
  });

  it('may have white space around it', () => {
    expect(replay(' 1.cpns17ku.s42.3\n').moveCount).to.equal(3);
  });

  const malformed = {
    'no text': null,
    'nothing in it': '',
    'a later version': '2.cpns17ku.s42.',
    'unknown rules': '1.xpns17ku.s42.',
    'two rows': '1.cpns12ku.s42.',
    'a seed that is not clean': '1.cpns17ku.s_0020a.',
    'a broken escape': '1.cpns17ku.sa_00.',
    'half a pair': '1.cpns17ku.s42.X',
    'a part missing': '1.cpns17ku.s42',
  };
  for (const [fault, record] of Object.entries(malformed)) {
    it(`is refused with ${fault}`, () => {
      expect(inputErrorOf(() => replay(record as string)).code).to.equal('record');
    });
  }

  it('is refused with a deal that is not the pack', () => {
    expect(inputErrorOf(() => replay('1.cpns17ku.dABC.')).code).to.equal('missing');
  });

  const illegal = {
    'a pair that is not 13': '1.cpns17ku.s42.VW',
    'a covered King': '1.cpns17ku.s42._E',
    'more draws than cards': '1.cpns17ku.s42.99999999999999999999',
    'a redeal too many': '1.cpns17k0.s42.24-',
    'a move after the win': GOLDEN_RECORDS[0].record + '1',
  };
  for (const [fault, record] of Object.entries(illegal)) {
    it(`is refused with ${fault}`, () => {
      expect(() => replay(record)).to.throw(IllegalMoveError);
    });
  }

  it('is refused unread beyond a million characters', () => {
    const padded = (length: number): string => '1.cpns17ku.s42.'.padEnd(length);
    expect(replay(padded(1_000_000)).seed).to.equal('42');
    expect(inputErrorOf(() => replay(padded(1_000_001))).code).to.equal('too-long');
  });

  it('is refused beyond a million moves', () => {
    const error = inputErrorOf(() => replay('1.cpns19qu.s42.' + '3-'.repeat(250_001)));
    expect(error.message).to.contain('over 1000000 moves');
  });
});

describe('a game of 10,000 moves', () => {
  it('is played, recorded in little space, replayed and taken back', () => {
    const start = createGame({ seed: 42 });
    let game = start;
    while (game.moveCount < 10_000) game = play(game, legalMoves(game).at(-1)!);
    expect(game.moves).to.have.length(10_000);
    expect(toRecord(game).length).to.be.below(1500);
    expect(replay(toRecord(game))).to.eql(game);
    expect(play(rewind(game, 9999), redeal)).to.eql(game);
    expect(rewind(game, 0)).to.eql(start);
  });
});

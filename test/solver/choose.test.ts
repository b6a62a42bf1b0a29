import { expect } from 'chai';
import { createGame, InputError, play } from '../../src/engine/index.js';
import { dailySeed, DIFFICULTIES } from '../../src/solver/choose.js';
import { chooseDeal, solve } from '../../src/solver/index.js';
import { fewer, IS_FULL } from '../support/length.js';
import { plainVerdict } from './plain-search.js';

// What the seeds a, b and c choose: winnable, easy, medium and hard. Hosts rely on these, so they must never change.
const GOLDEN = [
  [{}, ['a b c', 'a b 883xqf1k', 'dbttv30s wfd8mvg7 c', 'vearj610 hm2h0j54 efyyg3px']],
  [
    { rules: 'classic' },
    [
      'gmt06r47 qcj351h5 xpv740ah',
      'jnw924ww hyrjgk6q q37ccpzy',
      'pdzgy37q em6sb39w rpf77pek',
      'gmt06r47 qcj351h5 xpv740ah',
    ],
  ],
  [{ rules: 'three-pass' }, ['a b c', 'e5b2e205 xvj46h2g c54pmbn2', 'wja7xspt b c', 'a nzjbwc7k efyyg3px']],
  [{ rules: 'strict' }, ['a b c', '4dcrpg5q 22bxqy0x c54pmbn2', 'gcax7h4s b c', 'a nzjbwc7k efyyg3px']],
  [
    { overlap: true, redeals: 1, deckSize: 48, rows: 6 },
    ['a b efyyg3px', 'a b 4h2g99k7', 'tnt9rc7y 22bxqy0x xpv740ah', 'cx8jyjrr hm2h0j54 efyyg3px'],
  ],
  [{ decks: 2, rows: 9 }, ['a b c', 'a b c', 'xpemnvaz zh8zxjsc h9pz5rbw', '08krtwqb w229bqnd fepg8mfr']],
  [
    { rows: 8, overlap: true },
    ['cx8jyjrr hm2h0j54 c', 'jaqw3ham 3k7gshx5 yks9q7ma', 'vearj610 hm2h0j54 c', 'cx8jyjrr n7qsdv8s rpf77pek'],
  ],
  [
    { rules: 'tuts-tomb' },
    ['e5b2e205 0101stjc c', 'e5b2e205 m8baacb9 c', 'pya1c2q5 0101stjc xpv740ah', 'z9p30etj bpp75qt5 m10n6szk'],
  ],
  [{ rules: 'apophis' }, ['e5b2e205 b c', '4y932rga 22bxqy0x 4e4nfy43', 'e5b2e205 b c', 'gmt06r47 qyja6gx7 yks9q7ma']],
  [
    { rules: 'giza' },
    ['s5g3xb0y b c54pmbn2', 's5g3xb0y 27prmwd4 j77tdwn8', 'gw84qvw4 qyja6gx7 c1chxxmr', '5s3ywar7 b c54pmbn2'],
  ],
  [
    { stock: 'threes', redeals: 2, rows: 5 },
    ['a hm2h0j54 c54pmbn2', '93fe4e1m hm2h0j54 c54pmbn2', 'a 3k7gshx5 84xfjbwe', 'y7n1qk8w 7rwtmw3z mqcbm9t1'],
  ],
  [
    { stock: 'piles', decks: 2, redeals: 0, overlap: true },
    ['a b c', 'a 0101stjc 4h2g99k7', 'cx8jyjrr b c', '93fe4e1m 1pwx6d4b qmcba3qp'],
  ],
  [
    { rules: 'giza', goal: 'pyramid', deckSize: 48, rows: 6 },
    ['vearj610 5e28rb7s c', '6xwr86fb 8nhkyvs9 w9jf51wv', 'vearj610 m3vyjry8 84xfjbwe', 'e5b2e205 5e28rb7s c'],
  ],
  [{ reserve: 3 }, ['a b c', 'a b c', '5s3ywar7 5e28rb7s xpv740ah', '7bnqrecf 0101stjc yks9q7ma']],
  [
    { rules: 'classic', reserve: 7 },
    [
      'gmt06r47 22bxqy0x c54pmbn2',
      'yj3xvmkg k7a3wga1 4e4nfy43',
      'gmt06r47 k0fr2k9r c54pmbn2',
      'ntdyzzsr 22bxqy0x gjcjgk02',
    ],
  ],
];

// The seeds below 40 that `plainVerdict` finds lost under the standard rules. That search is too slow to repeat.
const LOST_SEEDS = [0, 2, 3, 4, 6, 9, 21, 28, 29, 33, 38];

describe('chooseDeal', () => {
  for (const [options, golden] of GOLDEN) {
    it(`chooses the frozen seeds, which are winnable and choose themselves: ${JSON.stringify(options)}`, () => {
      for (const [index, difficulty] of [null, ...DIFFICULTIES].entries()) {
        const choose = (seed) => chooseDeal({ ...options, seed, difficulty, winnable: true });
        const games = ['a', 'b', 'c'].map(choose);
        expect(games.map(({ seed }) => seed).join(' ')).to.equal(golden[index]);
        expect(choose(games[0].seed).seed).to.equal(games[0].seed);
        // The engine, not the solver's word, shows that the line wins.
        expect(solve(games[0]).moves.reduce(play, games[0]).status).to.equal('won');
      }
    });
  }

  it('chooses the frozen daily deals', () => {
    const days = (seed) => ['02', '03'].map((day) => chooseDeal({ seed, date: `2031-01-${day}` }).seed);
    expect(days(null)).to.eql(['2031-01-02', 'x63tm1sd']);
    expect(days(' "My Site" ')).to.eql(['2031-01-02-tkby2mtz', '2031-01-03-tkby2mtz']);
  });

  it('chooses the frozen daily deals of the other games', () => {
    const days = (rules) => ['02', '03'].map((day) => chooseDeal({ rules, date: `2031-01-${day}` }).seed).join(' ');
    expect(['tuts-tomb', 'apophis', 'giza'].map(days)).to.eql([
      '2031-01-02 2031-01-03',
      '2031-01-02 x63tm1sd',
      '2031-01-02 k09zfqp6',
    ]);
  });

  // The frozen seeds above show that every engine chooses alike.
  const itInNode = 'document' in globalThis ? it.skip : it;

  itInNode('keeps a seed exactly when its deal can be won', () => {
    for (let seed = 0; seed < fewer(40); seed++) {
      const isKept = chooseDeal({ seed, winnable: '' }).seed === String(seed);
      expect(isKept, `seed ${seed}`).to.equal(!LOST_SEEDS.includes(seed));
      if (isKept) expect(plainVerdict(createGame({ seed }))).to.equal('winnable');
      expect(chooseDeal({ seed, winnable: 'off' }).seed).to.equal(String(seed));
    }
  });

  (IS_FULL ? itInNode : it.skip)('does so under other rules too', () => {
    for (const options of [{ rules: 'classic' }, { redeals: 0, overlap: true }]) {
      const seeds = Array.from({ length: 12 }, (_, seed) => String(seed));
      const kept = seeds.filter((seed) => chooseDeal({ ...options, seed, winnable: true }).seed === seed);
      expect(kept).to.eql(seeds.filter((seed) => plainVerdict(createGame({ ...options, seed })) === 'winnable'));
      expect(kept.length).to.be.within(1, seeds.length - 1);
    }
  });

  it('lets an explicit deal beat everything else', () => {
    const { deal } = createGame({ seed: '2031-01-03' });
    expect(chooseDeal({ deal, seed: 'a', date: '2031-01-02', difficulty: 'easy' }).deal).to.eql(deal);
  });

  it('reads a difficulty as people type it, and takes it to mean winnable', () => {
    expect(chooseDeal({ seed: 'a', difficulty: ' “Hard” ' }).seed).to.equal('vearj610');
  });

  it('gives null where the rules allow no such deal', () => {
    expect(chooseDeal({ seed: 'a', winnable: true, goal: 'all', rows: 3 })).to.equal(null);
  });

  it('names an option that it cannot use', () => {
    for (const [name, value] of [
      ['date', '2031-02-30'],
      ['date', 'today'],
      ['difficulty', 'cruel'],
      ['winnable', 'maybe'],
    ]) {
      expect(() => chooseDeal({ [name]: value })).to.throw(InputError, name);
    }
  });
});

describe('dailySeed', () => {
  it('is a clean seed, even for the longest series', () => {
    const seed = dailySeed('2031-01-31', '🂡'.repeat(256));
    expect(createGame({ seed }).seed).to.equal(seed);
  });
});

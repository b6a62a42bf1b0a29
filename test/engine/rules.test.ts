import { expect } from 'chai';
import { createGame, presetOf } from '../../src/engine/index.js';
import { orderedDeck } from './staging.js';

const COMMON = { overlap: false, decks: 1, rows: 7, deckSize: 52, reserve: 0 };
const PRESETS = {
  standard: { ...COMMON, stock: 'closed', redeals: 'unlimited', goal: 'pyramid', scoring: 'standard' },
  classic: { ...COMMON, stock: 'open', redeals: 0, goal: 'pyramid', scoring: 'none' },
  'three-pass': { ...COMMON, stock: 'open', redeals: 2, goal: 'pyramid', scoring: 'standard' },
  strict: { ...COMMON, stock: 'open', redeals: 2, goal: 'all', scoring: 'standard' },
};

describe('presets', () => {
  for (const [rules, options] of Object.entries(PRESETS)) {
    it(`resolves ${rules}, and knows it again by its options`, () => {
      expect(createGame({ rules }).options).to.eql(options);
      expect(createGame({ rules }).redealsLeft).to.equal(options.redeals);
      expect(presetOf(createGame(options).options)).to.equal(rules);
    });
  }

  it('defaults to standard', () => {
    for (const options of [undefined, null, {}]) expect(createGame(options).options).to.eql(PRESETS.standard);
  });

  const overrides = { redeals: 99, stock: 'closed', goal: 'all', overlap: true, scoring: 'standard' };
  for (const [name, value] of Object.entries({ ...overrides, decks: 2, rows: 3, deckSize: 48, reserve: 3 })) {
    it(`lets ${name} override the preset, which makes the rules custom`, () => {
      const { options } = createGame({ rules: 'classic', [name]: value });
      expect(options).to.eql({ ...PRESETS.classic, [name]: value });
      expect(presetOf(options)).to.equal('custom');
    });
  }
});

describe('the layout', () => {
  const layouts = [
    { options: {}, pyramid: 28, stock: 24 },
    { options: { rows: 3 }, pyramid: 6, stock: 46 },
    { options: { deckSize: 48 }, pyramid: 28, stock: 20 },
    { options: { deckSize: 48, rows: 9 }, pyramid: 45, stock: 3 },
    { options: { decks: 2 }, pyramid: 28, stock: 76 },
    { options: { decks: 2, rows: 9 }, pyramid: 45, stock: 59 },
    { options: { decks: 2, deckSize: 48 }, pyramid: 28, stock: 68 },
  ];
  for (const { options, pyramid, stock } of layouts) {
    it(`deals ${pyramid} cards to the pyramid and ${stock} to the stock for ${JSON.stringify(options)}`, () => {
      const game = createGame({ seed: 1, ...options });
      expect([game.pyramid.length, game.stock.length]).to.eql([pyramid, stock]);
      expect([...game.pyramid, ...game.stock]).to.eql(game.deal);
      const pack = Array(options.decks ?? 1).fill(orderedDeck(options.deckSize));
      expect(game.deal).to.have.members(pack.flat());
    });
  }

  it('starts with no waste, no moves and no points', () => {
    expect(createGame({ seed: 1 })).to.deep.include({ waste: [], moves: [], score: 0, status: 'playing', seed: '1' });
  });

  it('prefers a deal to a seed', () => {
    expect(createGame({ seed: 1, deal: orderedDeck() })).to.deep.include({ deal: orderedDeck(), seed: null });
  });
});

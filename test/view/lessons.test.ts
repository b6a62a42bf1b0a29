import { expect } from 'chai';
import { king, pair, stage } from '../engine/staging.js';
import { DRAW } from '../support/lines.js';
import { smallPage } from './pages.js';
import { Screen } from './screen.js';

/**
 *       9c
 *     Qc  Kc
 *   Tc  2c  3c
 */
const PYRAMID = '9c Qc Kc Tc 2c 3c';

describe('the board', () => {
  it('teaches each thing when it is needed, and never again once it has been done', () => {
    const screen = new Screen(smallPage(PYRAMID, '4d Jd'));
    const moves = [pair(3, 5), DRAW, DRAW, pair(4, 'waste'), king(2), DRAW];
    expect([screen.line, ...moves.map((move) => screen.play([move]).line)]).to.eql([
      'Tap two cards that add to 13. 10 + 3 = 13',
      'No free cards add to 13. Tap the stock to draw.',
      'Keep drawing and pairing. Clear the pyramid to win.',
      'The card you drew can make 13 too. 2 + 11 = 13',
      'A King is 13 by itself. Tap it.',
      '',
      '',
    ]);
    expect(screen.reload({ seed: 'u0' }).remark).to.equal(undefined);
  });

  for (const rules of ['strict', 'giza']) {
    it(`tells a newcomer to ${rules} at the deal that every card must go, and how to start`, () => {
      for (const seed of ['1', '2', '3'])
        expect(new Screen({ seed, rules: { rules } }).line).to.match(/^Every card must go\. .*13/);
    });
  }

  it('reminds a player who knows the game that every card must go, where it must', () => {
    const learned = ['lessonPair', 'lessonKing', 'lessonWaste', 'lessonDraw', 'lessonRedeal', 'lessonGoal'];
    const screen = new Screen({ seed: '1', rules: { rules: 'strict' } }).choose({ learned });
    expect(screen.reload().line).to.match(/^Every card must go/);
  });

  it('speaks of no card that was drawn where the card is in hand', () => {
    const screen = new Screen(smallPage(PYRAMID, 'Jd 4d', { rules: 'classic' })).play([pair(3, 5)]);
    expect(screen.line).to.equal('The card in hand can make 13 too. 2 + 11 = 13');
  });

  it('teaches a player who knows the rest that two piles pair', () => {
    const { deal } = stage({ 21: 'Ac Ad Ah As 2c Jc 2h', 28: 'Ks Qs 3s 6s 7s 3d' });
    const screen = new Screen({ rules: { rules: 'apophis' }, deal });
    screen.play([pair(25, 26), DRAW, king('waste'), pair(21, 'waste-1'), DRAW]);
    expect(screen.line).to.contain('two waste piles').and.contain('6 + 7');
  });
});

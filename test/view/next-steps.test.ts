import { expect } from 'chai';
import { nextSteps } from '../../src/view/endings/next-steps.js';
import { titleOf } from '../../src/view/text/result.js';
import { winningMoves } from '../support/lines.js';
import { Screen } from './screen.js';

/** Wins the game on the table, and gives the buttons that then stand out. */
function win(screen: Screen) {
  const { model, own } = screen.play(winningMoves(screen.own.game));
  return nextSteps(model, own, !!own.spec.date).main;
}

describe('a win leads on', () => {
  it('from today’s deal to today’s mini, to the journey, and from level to level', () => {
    const screen = new Screen({ daily: true });
    expect(win(screen)).to.eql(['todaysMini', 'share']);
    expect(win(screen.command('todaysMini'))).to.eql(['journey', 'share']);
    expect(titleOf(screen.model)).to.match(/^Daily mini /);
    expect(win(screen.command('nextLevel'))).to.eql(['nextLevel']);
    expect(screen.command('nextLevel').detail).to.include({ source: 'journey', level: 2 });
  });

  it('to nothing called today’s, on a page that shows another date', () => {
    expect(win(new Screen({ date: '2030-05-05' }))).to.eql(['journey', 'share']);
  });

  it('to no other game, on a page with fixed rules', () => {
    expect(win(new Screen({ daily: true, rules: { rows: 4 } }))).to.eql(['share']);
    expect(win(new Screen({ level: 3, without: ['journey'] }))).to.eql(['newGame']);
  });
});

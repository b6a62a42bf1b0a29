import { expect } from 'chai';
import { createGame, play } from '../../src/engine/index.js';
import { review, solve } from '../../src/solver/index.js';
import { resultText } from '../../src/view/text/result.js';
import { starsOf, tellRating } from '../../src/view/text/review.js';
import { carelessMoves, winningMoves } from '../support/lines.js';
import { Screen } from './screen.js';

/** Taking any pair in sight wins this one with two slips and some bad luck, and loses the other. */
const SLIPS = '5';
const LOSES = '10';

function playedCarelessly(seed: string): Screen {
  const screen = new Screen({ seed });
  return screen.play(carelessMoves(screen.own.game)).waitUntil(() => screen.model.analysis.rating);
}

const sharedBy = ({ model, own }: Screen): string => resultText(model, own, 'address');

describe('a result', () => {
  it('is followed by par, the stars and the move that cost most', () => {
    expect(playedCarelessly(SLIPS).announced).to.match(
      /You won!.*Best possible: 63\. 2 stars of 3\. Move 32 cost you 10 moves\.$/,
    );
  });

  it('calls bad luck bad luck', () => {
    const start = createGame({ seed: 8 });
    const [{ index, kind, cost }] = review(carelessMoves(start).reduce(play, start)).mistakes;
    const unlucky = carelessMoves(start).slice(0, index + 1);
    const rest = solve(unlucky.reduce(play, start), { fewest: true }).moves;
    const { model, own } = new Screen({ seed: '8' }).play([...unlucky, ...rest]).wait();
    expect([kind, starsOf(model, own)]).to.eql(['luck', 3]);
    expect(tellRating(model, own)).to.equal(`Bad luck cost you ${cost} moves.`);
  });

  it('is shared with its stars and where the slips were, and of a loss only how far it got', () => {
    expect(sharedBy(playedCarelessly(SLIPS))).to.match(
      /★★☆ Won in 75 moves · Best possible: 63 .*\n🟩🟩🟩🟨🟥🟩🟩🟩🟩🟩\n/u,
    );
    expect(sharedBy(playedCarelessly(LOSES))).to.match(
      /Stuck after 39 moves · 15 of 28 cleared .*\n🟦🟦🟦🟦🟦⬜⬜⬜⬜⬜\n/u,
    );
  });
});

describe('a review', () => {
  for (const seed of [SLIPS, LOSES]) {
    it(`shows each mistake of game ${seed} on the board, with the better move, and says it`, () => {
      const screen = playedCarelessly(seed).command('review');
      const { game } = screen.own;
      // In both games the worst mistake is the last.
      for (const { index, kind, better } of review(game).mistakes.toReversed()) {
        const verdict = { fatal: 'lost the game', slip: 'was a slip', luck: 'was bad luck' }[kind];
        expect(screen.announced).to.match(new RegExp(`^Move ${index + 1} ${verdict}\\. .+ Played: .+ Better: .+`));
        expect(screen.marked('mistaken')).to.have.members([...(game.moves[index]['places'] ?? ['draw'])]);
        expect(screen.marked('hinted')).to.have.members([...(better['places'] ?? ['draw'])]);
        screen.send({ type: 'command', name: 'previous' });
      }
    });

    it(`lets game ${seed} be tried again from its mistake, as practice that changes nothing`, () => {
      const screen = playedCarelessly(seed).command('review');
      const { index } = screen.model.review!.mistake!;
      const state = () => JSON.stringify([screen.detail, screen.statistics, screen.exported]);
      const before = state();
      const line = solve(screen.command('practise').model.game!, { fewest: true }).moves;
      screen.play(line.slice(0, 1)).command('undo').send({ type: 'command', name: 'undo' });
      expect(screen.model.game!.moveCount).to.equal(index);
      expect(screen.play(line.slice(0, 1)).command('hint').marked('hinted')).to.not.eql([]);
      expect(screen.play(line.slice(1)).line).to.contain(`Won in ${index + line.length} moves`);
      screen.command('endReview');
      expect([state(), screen.model.game!.status]).to.eql([before, seed === SLIPS ? 'won' : 'stuck']);
    });
  }

  it('says each move of practice aloud, after a game that finished itself', () => {
    const screen = new Screen({ seed: '1' });
    screen.play(winningMoves(screen.own.game).slice(0, -3)).wait().command('finish');
    screen.waitUntil(() => screen.model.analysis.rating).command('review', 'practise', 'draw');
    expect(screen.announced).to.match(/^(Drew|Redealt)/);
  });

  it('leaves a win’s stars alone', () => {
    const { model, own, statistics } = playedCarelessly(SLIPS).command('review', 'endReview');
    expect([starsOf(model, own), statistics.stars]).to.eql([2, [0, 1, 0]]);
  });
});

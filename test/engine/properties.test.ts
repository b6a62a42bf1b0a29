import { expect } from 'chai';
import fc from 'fast-check';
import { rewind } from '../../src/engine/game.js';
import { createGame, IllegalMoveError, legalMoves, play, replay, toRecord } from '../../src/engine/index.js';
import type { Game, Move, Place } from '../../src/engine/index.js';
import { anyGame, anyPlaythrough, anySeed, holds } from '../support/arbitraries.js';
import { cardAt, cardsOf, possibleRemovals, statusByBruteForce, turned } from './brute-force.js';
import { draw, king, pair, redeal } from './staging.js';

const placesOf = (move: Move): Place[] => ('places' in move ? move.places : []);

const nameOf = (move: Move): string => `${move.type} ${placesOf(move).toSorted()}`;

function everyConceivableMove({ pyramid }: Game): Move[] {
  const reserve = [...Array(9).keys()].map((index): Place => `reserve-${index}`);
  const places: Place[] = [...pyramid.keys(), 'stock', 'waste', 'waste-1', 'waste-2', ...reserve];
  const pairs = places.flatMap((one, index) => places.slice(index).map((other) => pair(other, one)));
  return [draw, redeal, ...places.map(king), ...pairs];
}

function isAccepted(game: Game, move: Move): boolean {
  try {
    play(game, move);
    return true;
  } catch (error) {
    if (error instanceof IllegalMoveError) return false;
    throw error;
  }
}

/** One moment of a playthrough. */
const anyMoment = fc.tuple(anyPlaythrough, fc.nat()).map(([games, index]) => games[index % games.length]);

describe('under every rule option', () => {
  it('no card appears or vanishes', () => {
    holds(
      fc.property(anyPlaythrough, (games) => {
        const pack = games[0].deal.toSorted().join();
        const removed: unknown[] = [];
        games.slice(1).forEach((game, index) => {
          removed.push(...placesOf(game.moves[index]).map((place) => cardAt(games[index], place)));
          expect([...cardsOf(game), ...removed].sort().join()).to.equal(pack);
        });
      }),
    );
  });

  it('a draw and a redeal move the cards as brute force does', () => {
    holds(
      fc.property(anyPlaythrough, (games) => {
        games.slice(1).forEach(({ stock, wastes, waste, moves }, index) => {
          if (placesOf(moves[index]).length) return;
          expect(JSON.stringify({ stock, wastes })).to.equal(JSON.stringify(turned(games[index])));
          expect(waste).to.equal(wastes[0]);
        });
      }),
    );
  });

  it('the score is the sum of the moves, and of the win or the empty rows', () => {
    holds(
      fc.property(anyGame, ({ moves, score, status, options, pyramid }) => {
        const count = (type: string): number => moves.filter((move) => move.type === type).length;
        const sum = 10 * count('pair') + 15 * count('king') + (status === 'won' ? 50 : 0);
        const bonuses = [500, 250, 150, 100, 75, 50, 25, 25, 25].slice(0, options.rows);
        const isEmpty = (_, row) => !pyramid.slice((row * (row + 1)) / 2, ((row + 1) * (row + 2)) / 2).some(Boolean);
        const byRows = bonuses.filter(isEmpty).reduce((all, bonus) => all + bonus, 5 * (count('pair') + count('king')));
        expect(score).to.equal({ standard: sum, rows: byRows, none: null }[options.scoring]);
      }),
    );
  });

  it('rewinding restores exactly, by one move or by many', () => {
    holds(
      fc.property(anyPlaythrough, fc.nat(), (games, choice) => {
        const count = choice % games.length;
        expect(rewind(games.at(-1)!, count)).to.eql(games[count]);
        games.slice(1).forEach((game, before) => {
          expect(JSON.stringify(rewind(game, before))).to.equal(JSON.stringify(games[before]));
        });
      }),
    );
  });

  it('a record is safe in a URL, and replays to the same game', () => {
    holds(
      fc.property(anyGame, (game) => {
        const record = toRecord(game);
        expect(encodeURIComponent(record)).to.equal(record);
        expect(replay(record)).to.eql(game);
      }),
    );
  });

  it("a game's own seed, whatever its letters, deals it again", () => {
    holds(
      fc.property(anySeed, (seed) => {
        const game = createGame({ seed });
        expect(createGame({ seed: game.seed }).deal).to.eql(game.deal);
        expect(replay(toRecord(game)).seed).to.equal(game.seed);
      }),
      1000,
    );
  });

  it('legalMoves lists exactly the moves that play accepts, each once', () => {
    holds(
      fc.property(anyMoment, (game) => {
        const accepted = everyConceivableMove(game).filter((move) => isAccepted(game, move));
        expect(legalMoves(game).map(nameOf).sort()).to.eql(accepted.map(nameOf).sort());
      }),
    );
  });

  it('the Kings and pairs on offer agree with brute force', () => {
    holds(
      fc.property(anyPlaythrough, (games) => {
        for (const game of games.filter(({ status }) => status !== 'won')) {
          const offered = legalMoves(game).map((move) => `${placesOf(move).toSorted()}`);
          expect(offered.filter(Boolean).sort().join(' ')).to.equal(
            possibleRemovals(game).map(String).sort().join(' '),
          );
        }
      }),
    );
  });

  it('won and stuck agree with brute force', () => {
    const met = new Set<string>();
    holds(
      fc.property(anyPlaythrough, (games) => {
        for (const game of games) {
          expect(game.status).to.equal(statusByBruteForce(game));
          if (game.status === 'stuck') met.add(game.redealsLeft ? 'stuck despite a redeal' : 'stuck');
          else if (game.status === 'won') met.add('won');
          else if (legalMoves(game)[0].type === 'redeal') met.add('saved by a redeal');
        }
      }),
      300,
    );
    // Agreement means little unless the random games reach the hard cases.
    expect([...met]).to.have.members(['won', 'stuck', 'stuck despite a redeal', 'saved by a redeal']);
  });
});

// Where buttons, hosts' methods, listeners and the clock meet.
import { expect } from 'chai';
import { levelSpec, pageSpec } from '../../src/app/deals/deal-spec.js';
import { dailySeries } from '../../src/app/setup.js';
import { boardOf } from '../../src/engine/board.js';
import { legalMoves } from '../../src/engine/index.js';
import { createRandom } from '../../src/engine/random.js';
import { resolveRules } from '../../src/engine/rules.js';
import { solve } from '../../src/solver/index.js';
import { COMMANDS } from '../../src/view/commands.js';
import { consequenceOf } from '../../src/view/text/questions.js';
import { fewer, times } from '../support/length.js';
import { carelessMoves, seedThatIs, winningMoves } from '../support/lines.js';
import { World } from './world.js';

const rules = resolveRules({ rows: 3 });
const DAILY = { rules, daily: true };

function linkToWin(page, world = new World()) {
  const sender = world.open(page);
  sender.win();
  return sender.share();
}

describe('the store', () => {
  let world: World;
  beforeEach(() => (world = new World()));

  it('gives a host its hint for the player’s own cards while a friend’s game is being watched', async () => {
    const tab = world.followLink(linkToWin(DAILY), DAILY);
    tab.request({ type: 'watch-friend' });
    for (let moves = 0; moves < 6; moves++) tab.press('next');
    const move = await tab.hint();
    expect([tab.store.model.isOwnGame, tab.play(move)]).to.eql([true, true]);
  });

  it('answers a hint that is under way when the element is removed, and one that is asked for afterwards', async () => {
    const tab = world.open({ seed: seedThatIs('winnable') });
    world.now = () => (world.time += 100);
    const unanswered = tab.hint();
    tab.close();
    world.now = () => world.time;
    expect([await unanswered, tab.play(await tab.hint())]).to.eql([null, true]);
  });

  it('takes no second tap on a card that the first has removed', () => {
    const tab = world.open({ seed: seedThatIs('winnable') });
    tab.choose({ oneTap: true });
    for (const move of winningMoves(tab.own.game)) {
      const { moves, game } = tab.own;
      tab.play(move);
      const gone = move.places?.filter((place) => game.pyramid[place]) ?? [];
      for (const place of gone) tab.store.send({ type: 'tap', place });
      expect([tab.own.moves, tab.ui.selected]).to.eql([moves + 1, undefined]);
    }
  });

  it('tells the host of a game that its own change of deal has given up, before the next deal', () => {
    const tab = world.open({ seed: '1' });
    tab.draw(2);
    tab.configure({ seed: '2' }, world.storage);
    const events = tab.events.filter(({ id }) => id).slice(-2);
    expect(events.map(({ type, seed, moves }) => `${type} ${seed} ${moves}`)).to.eql(['abandon 1 2', 'deal 2 0']);
  });

  it('keeps the time for a day’s puzzle on a page with no daily deal', () => {
    world.setClock('2031-01-31 23:57');
    const tab = world.open({ offersGames: true });
    tab.open(pageSpec(dailySeries(tab.setup)[1], world.date));
    tab.win();
    world.runSolver();
    const waits = ['2031-01-31 23:58', '2031-02-01 00:00'].map((moment) => {
      world.setClock(moment);
      world.runWaiting();
      return [tab.store.model.today, tab.minutesToNextDay];
    });
    expect(waits).to.eql([
      ['2031-01-31', 2],
      ['2031-02-01', 1440],
    ]);
  });

  it('leaves a panel and its game alone at midnight, and deals the new day once it is closed', () => {
    const tab = world.open(DAILY);
    tab.press('chooseDeal');
    world.setClock('2031-02-01 00:00');
    world.runWaiting();
    expect([tab.ui.panel.name, tab.detail.date]).to.eql(['chooseDeal', '2031-01-31']);
    tab.press('close');
    expect(tab.detail.date).to.equal('2031-02-01');
  });

  it('does not offer the new day to a friend who has it on the table already', () => {
    const ahead = new World();
    ahead.date = '2031-02-01';
    const tab = world.followLink(linkToWin(DAILY, ahead), DAILY);
    tab.draw();
    world.setClock('2031-02-01 00:00');
    world.runWaiting();
    expect([tab.ui.notice, tab.detail.date, tab.detail.moves]).to.eql([undefined, '2031-02-01', 1]);
  });

  for (const page of [DAILY, { level: 12 }]) {
    it(`says that a game will count as played only where it will, on ${Object.keys(page).at(-1)}`, () => {
      const tab = world.open(page);
      const said = [1, 2].map(() => {
        tab.play(winningMoves(tab.own.game)[0]);
        tab.press('newGame');
        const [words] = consequenceOf(tab.store.model, tab.ui.panel);
        tab.win();
        tab.restart();
        return words;
      });
      expect(said).to.eql(['It will count as played, and not won.', 'This is practice. It changes no result.']);
    });
  }

  it('builds the model once for each state', () => {
    const tab = world.open();
    const { model } = tab.store;
    tab.catchUp();
    expect(tab.store.model).to.equal(model);
    tab.draw();
    expect([model, tab.store.model].map((each) => each === tab.store.model)).to.eql([false, true]);
  });
});

describe('random taps, hosts’ calls and listeners that call back', () => {
  const met = new Set();
  afterEach(() => delete crypto.getRandomValues);

  for (let run = 1; run <= times(24, fewer(4, 2)); run++) {
    it(`throw nothing, and tell the host a true story (seed ${run})`, () => {
      const random = createRandom(`${run}`);
      crypto.getRandomValues = (words) => words.map(() => random(2 ** 32));
      const pick = (list) => list[random(list.length)];
      const small = resolveRules({ rows: 4, redeals: 0 });
      const PAGES = [
        { rules: small, daily: true },
        { rules: small, offersGames: true },
        { rules: small, seed: `${run}` },
        { level: 2 },
      ];
      const world = new World();
      // Now and then a slice runs out, so that answers come late.
      world.now = () => (world.time += random(40) ? 0 : 5);

      const shown = (tab) => tab.store.model.game;
      const CALLS = [
        (tab) => tab.own && tab.play(pick(legalMoves(tab.own.game))),
        ...['undo', 'redo', 'hint', 'newGame', 'restart', 'exportProgress'].map((name) => (tab) => tab[name]()),
        (tab) => tab.configure(pick(PAGES), random(8) ? world.storage : null),
        (tab) => random(8) || tab.clearProgress(),
      ];
      const tap = (tab, place) => tab.store.send({ type: 'tap', place });
      const makeMove = (tab, move) =>
        move.places ? move.places.forEach((place) => tap(tab, place)) : tab.press('draw');
      const finish = (tab) => shown(tab) && solve(shown(tab)).moves.forEach((move) => makeMove(tab, move));
      const ACTS = [
        ...Array(6).fill((tab) => tab.press(pick(Object.keys(COMMANDS)))),
        ...Array(3).fill(
          (tab) =>
            shown(tab) &&
            legalMoves(shown(tab))
              .slice(0, 1)
              .forEach((move) => makeMove(tab, move)),
        ),
        ...Array(3).fill(() => world.runWaiting()),
        (tab) => tap(tab, pick(boardOf(tab.rules).places).id),
        finish,
        (tab) => (
          world.runSolver(),
          tab.press(...pick([['review', 'practise'], ['watch'], ['challenge', 'watchFriend']]))
        ),
        (tab) =>
          shown(tab) &&
          carelessMoves(shown(tab))
            .slice(shown(tab).moveCount)
            .forEach((move) => makeMove(tab, move)),
        (tab) => (tab.newGame(), finish(tab), world.runSolver(), tab.press(pick(['review', 'watch']))),
        (tab) => tab.store.send({ type: 'confirm' }),
        (tab) => tab.choose({ [pick(['oneTap', 'guardian'])]: !random(2) }),
        (tab) => random(4) || tab.open(levelSpec(1 + random(5))),
        (tab) => (tab.inView = !!random(4)),
        (tab) => pick(CALLS)(tab),
        () => random(8) || world.setClock(`2031-02-0${1 + random(3)} 00:00`),
      ];

      let [isListening, callsBack] = [false, false];
      function listen({ type, id, moves }, tab) {
        expect(isListening, 'a listener within a listener').to.equal(false);
        const last = tab.events.findLast(
          (event, index) => index < tab.events.length - 1 && /^(deal|move|undo)$/.test(event.type),
        );
        if (type === 'undo' || type === 'win' || type === 'stuck') expect(id).to.equal(last.id);
        if (type === 'move') expect([id, moves]).to.eql([last.id, last.moves + 1]);
        isListening = true;
        if (callsBack && !random(4)) pick(CALLS)(tab);
        isListening = false;
        met.add(type);
      }
      const code = linkToWin(PAGES[0]);
      const tabs = [0, 1].map(() => world.open(PAGES[0], world.storage, listen, { code, wasFollowed: true }));
      for (let step = 0; step < 400; step++) {
        const tab = random(5) ? tabs[0] : tabs[1];
        callsBack = !random(2);
        pick(ACTS)(tab);
        met.add(tab.state.table.kind);
      }
      for (const wins of tabs.map((tab) => tab.heard('win').map(({ id }) => id)))
        expect(new Set(wins).size).to.equal(wins.length);
    });
  }

  after(() =>
    expect([...met]).to.include.members([
      'dealing',
      'watching',
      'reviewing',
      'win',
      'stuck',
      'rated',
      'hint',
      'abandon',
    ]),
  );
});

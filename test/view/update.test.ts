import { expect } from 'chai';
import { createGame } from '../../src/engine/index.js';
import { resolveRules } from '../../src/engine/rules.js';
import { makeModel } from '../../src/view/model.js';
import { FIRST_UI } from '../../src/view/state.js';
import { Translator } from '../../src/view/text/translator.js';
import { update } from '../../src/view/update.js';
import { World } from '../app/world.js';
import { DRAW, QUICK_DEAL } from '../support/lines.js';

const command = (name) => ({ type: 'command', name });
const tap = (place) => ({ type: 'tap', place });

describe('update', () => {
  let tab;
  beforeEach(() => {
    const { deal } = createGame({ rows: 3, deal: QUICK_DEAL });
    tab = new World().open({ rules: resolveRules({ rows: 3 }), deal });
  });

  /** The state after the events, and the last one's effects. No effect is carried out. */
  function after(...events) {
    const surroundings = { text: new Translator('en'), look: {}, today: '2031-01-31', canFillScreen: false };
    let [ui, effects] = [FIRST_UI, []];
    for (const event of events)
      [ui, effects] = update(makeModel(Object.freeze(ui), tab.controller, surroundings), event);
    return { ...ui, effects };
  }

  it('picks a card, lets it go, and asks for a pair without making it', () => {
    expect(after(tap(4))).to.deep.include({ selected: 4, announcement: ['5 of clubs selected.'] });
    expect(after(tap(4), tap(4)).selected).to.equal(undefined);
    expect(after(tap(4), tap(5)).effects).to.eql([
      { type: 'choose', choice: { learned: ['lessonPair'] } },
      { type: 'play', move: { type: 'pair', places: [4, 5] } },
    ]);
    expect(tab.session.game.moveCount).to.equal(0);
  });

  it('refuses a covered card and keeps the pick', () => {
    const { selected, refused, effects } = after(tap(4), tap(0));
    expect([selected, refused, effects.map(({ type }) => type)]).to.eql([
      4,
      { place: 0, depth: 0 },
      ['motion', 'sound'],
    ]);
  });

  it('says and moves nothing until someone has acted', () => {
    const dealt = { type: 'deal', reason: 'new' };
    expect(after(dealt)).to.deep.include({ announcement: [], effects: [] });
    expect(after({ type: 'host-acted' }, dealt).announcement[0]).to.match(/^Cards dealt/);
  });

  it('clears the pick and the panel when the cards change', () => {
    const before = tab.session.game;
    tab.play(DRAW);
    const ui = after(tap(4), command('menu'), { type: 'move', move: DRAW, before });
    expect(ui).to.include({ selected: undefined, panel: undefined });
  });

  it('asks before it gives up a started game, and then asks for the game that was wanted', () => {
    const typed = { type: 'type-seed', seed: 'grandma' };
    const request = [{ type: 'ask-host', request: { type: 'new-game', seed: 'grandma' }, from: undefined }];
    expect(after(typed).effects).to.eql(request);
    tab.play(DRAW);
    expect(after(typed)).to.deep.include({ panel: { name: 'confirmLeave', seed: 'grandma' }, effects: [] });
    expect(after(typed, { type: 'confirm' }).effects).to.eql(request);
  });

  it('closes one thing at a time, the topmost first', () => {
    const opened = [{ type: 'new-day' }, tap(4), command('statistics'), command('reset')];
    const left = [1, 2, 3, 4].map((times) => {
      const { panel, selected, notice } = after(...opened, ...Array(times).fill(command('close')));
      return panel?.name ?? selected ?? notice;
    });
    expect(left).to.eql(['statistics', 4, 'newDay', undefined]);
  });

  it('does nothing for a command that is not enabled', () => {
    for (const name of ['undo', 'redo', 'rewind', 'watch']) expect(after(command(name)).effects, name).to.eql([]);
  });
});

import { verifyWin } from './game-package.mjs';
import { readName } from './names.mjs';
import { newCode, readerOf, requireReader } from './readers.mjs';
import { readJson, readLine, Refusal } from './request.mjs';
import { dealOf, isDate, SERIES } from './series.mjs';

const MOST_BYTES = { form: 2_000, win: 20_000, progress: 1_000_000 };

/** Each route takes the request and its query, and gives the JSON to answer with. */
export function apiRoutes(store, today) {
  function publishedDate(date) {
    if (!isDate(date) || date < SERIES.firstDate) throw new Refusal(400, 'There is no puzzle for that date.');
    if (date > today()) throw new Refusal(400, 'That puzzle is not out yet. Is your clock right?');
    return date;
  }

  return {
    async 'POST /api/reader'(request) {
      const name = readName((await readJson(request, MOST_BYTES.form)).name);
      const code = newCode();
      if (!store.addReader(code, name)) throw new Refusal(409, 'Another reader has that name, or one very like it.');
      return store.findReader(code);
    },

    'GET /api/reader': (request) => requireReader(request, store),

    'GET /api/progress': (request) => store.progressOf(requireReader(request, store).id),

    async 'PUT /api/progress'(request) {
      const { id } = requireReader(request, store);
      const { progress, revision } = await readJson(request, MOST_BYTES.progress);
      if (typeof progress !== 'string' || !Number.isSafeInteger(revision)) {
        throw new Refusal(400, 'Send progress and its revision.');
      }
      if (!store.saveProgress(id, progress, revision)) throw new Refusal(409, 'Another browser saved first.');
      return {};
    },

    async 'POST /api/wins'(request) {
      const { id } = requireReader(request, store);
      // A win that has waited in a browser since before the paper asked has no `assisted`.
      const { date, record, assisted = false } = await readJson(request, MOST_BYTES.win);
      if (typeof assisted !== 'boolean') throw new Refusal(400, 'Send assisted as true or false.');
      const result = verifyWin(record, dealOf(publishedDate(date)));
      if (!result.ok) throw new Refusal(422, result.reason);
      // The count comes from the replay, never from the browser. Help leaves no trace there, so it is taken on trust.
      store.addWin(id, date, result.moves, assisted);
      return { moves: result.moves };
    },

    'GET /api/leaders'(request, query) {
      const date = publishedDate(query.get('date'));
      const reader = readerOf(request, store)?.id;
      return {
        leaders: store.leaders(date, reader),
        standing: store.standing(date, reader),
        isToday: date === today(),
      };
    },

    async 'POST /api/newsletter'(request) {
      const form = await readJson(request, MOST_BYTES.form);
      const email = readLine(form.email, 'an email address', 254);
      if (!/^[^\s@]+@[^\s@]+$/.test(email)) throw new Refusal(400, 'That is not an email address.');
      store.subscribe(email, readName(form.name));
      return {};
    },
  };
}

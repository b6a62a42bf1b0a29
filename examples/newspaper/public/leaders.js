import { readerCode } from './account.js';
import { ask } from './api.js';
import { describeStanding } from './standing.js';

const section = document.querySelector('#leaders');
const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

let puzzle = { date: document.querySelector('time').dateTime };
let latestRequest = 0;

const textIn = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);

function rowOf({ rank, name, moves, assisted, isYou }) {
  const row = document.createElement('tr');
  if (isYou) row.setAttribute('aria-current', 'true');
  row.insertCell().textContent = rank;
  const reader = row.insertCell();
  // Names come from strangers, so they are only ever text, and their direction cannot reorder what follows.
  reader.append(textIn('bdi', name));
  if (isYou) reader.append(' ', textIn('span', '(you)', { className: 'you' }));
  if (assisted) reader.append(' ', textIn('span', 'assisted', { className: 'assisted' }));
  row.insertCell().textContent = moves;
  return row;
}

/** Stands for those between the top ten and a reader further down, who would otherwise seem to come next. */
function gapOf(skipped) {
  const row = document.createElement('tr');
  row.className = 'gap';
  row.insertCell();
  row.append(textIn('td', `${skipped.toLocaleString('en-GB')} more ${skipped === 1 ? 'reader' : 'readers'}`));
  row.insertCell();
  return row;
}

const rowsOf = (leaders) =>
  leaders.flatMap((leader, index) => {
    const skipped = leader.line - index - 1;
    return skipped ? [gapOf(skipped), rowOf(leader)] : [rowOf(leader)];
  });

/** A screen reader may repeat a status that is written again, and the table is refreshed often. */
function say(selector, text) {
  const status = section.querySelector(selector);
  if (status.textContent !== text) status.textContent = text;
}

/** The table marks its reader, and the next answer may be slow to come. */
export function emptyLeaders() {
  latestRequest++;
  section.querySelector('tbody').replaceChildren();
  say('#standing', '');
}

/** Shows the table for a puzzle, or afresh for the one shown. */
export async function showLeaders(next = puzzle) {
  const { date, number } = (puzzle = next);
  const request = ++latestRequest;
  let leaders = [];
  let standing, isToday, status;
  try {
    ({ leaders, standing, isToday } = await ask('GET', `leaders?date=${date}`, { code: readerCode() }));
    status = leaders.length ? '' : 'Nobody is on the table yet.';
  } catch (error) {
    status = error.message;
  }
  if (request !== latestRequest) return;
  const day = longDate.format(new Date(date));
  section.querySelector('#leaders-day').textContent = number ? `No. ${number} · ${day}` : day;
  section.querySelector('tbody').replaceChildren(...rowsOf(leaders));
  section.querySelector('table').hidden = !leaders.length;
  section.querySelector('#assisted-note').hidden = !leaders.some(({ assisted }) => assisted);
  say('#standing', standing ? describeStanding(standing, isToday) : '');
  say('#leaders-status', status);
}

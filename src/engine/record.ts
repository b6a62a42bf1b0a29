import type { Place } from './board.js';
import { DECK } from './cards.js';
import { dealSeed } from './create.js';
import { checkDeal } from './deal.js';
import { InputError } from './errors.js';
import { layOut, playAll, type Game } from './game.js';
import { MAX_SEED_LENGTH, readOption, shortText, tooLong } from './input.js';
import { DRAW, placesOf, REDEAL, removalOf, type Move } from './moves.js';
import { makeRulesCode, parseRulesCode } from './rules-code.js';
import type { Rules } from './rules.js';

/** The most characters, and the most moves, that a record may hold. */
export const MAX_RECORD_LENGTH = 1_000_000;

/** The most moves that are replayed for a stranger: twenty times as many as a usual win takes. */
export const MAX_STRANGERS_MOVES = 2000;

// Each of a seed's code points takes at most two escapes of five characters.
const MAX_DEAL_CODE_LENGTH = MAX_SEED_LENGTH * 10;

const VERSION = '1';
const SHAPE = /^1\.(\w+)\.([sd])([\w-]+)\.([\w-]*)$/;
const PLACE = /x[a-h]|[A-Za-z]/g;
const MOVE = RegExp(`(\\d+)|-|_(${PLACE.source})|((?:${PLACE.source}){2})|.`, 'g');

// One letter for each card of the deck, or for each place. The largest pyramid ends at s, before the piles begin.
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const PILE_CODES = new Map<Place, string>([
  ['waste-1', 'v'],
  ['waste-2', 'w'],
  ['stock', 'y'],
  ['waste', 'z'],
  ...[...'abcdefgh'].map((letter, index) => [`reserve-${index}`, `x${letter}`] as const),
]);
const PILES = new Map([...PILE_CODES].map(([place, code]) => [code, place]));

const badRecord = (cause: string): InputError => new InputError('record', 'record', `Bad record: ${cause}`);

const makeSeedCode = (seed: string): string =>
  seed.replace(/[^a-z\d-]/g, (unit) => '_' + unit.charCodeAt(0).toString(16).padStart(4, '0'));

function parseSeedCode(code: string): string {
  const seed = code.replace(/_([\da-f]{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const isClean = readOption('seed', seed, shortText)?.normalize() === seed.normalize();
  if (!isClean || makeSeedCode(seed) !== code) throw badRecord('its seed cannot be read.');
  return seed;
}

const makePlaceCode = (place: Place): string => PILE_CODES.get(place) ?? LETTERS[place as number];

const parsePlaceCode = (code: string): Place => PILES.get(code) ?? LETTERS.indexOf(code);

function makeMovesCode(moves: readonly Move[]): string {
  let code = '';
  let draws = 0;
  for (const move of moves) {
    if (move.type === 'draw') {
      draws++;
      continue;
    }
    const mark = move.type === 'redeal' ? '-' : move.type === 'king' ? '_' : '';
    code += (draws || '') + mark + placesOf(move).map(makePlaceCode).join('');
    draws = 0;
  }
  return code + (draws || '');
}

function* parseMovesCode(code: string): Generator<Move> {
  for (const [token, draws, king, pair] of code.matchAll(MOVE)) {
    const letters = king ?? pair;
    if (draws) for (let left = +draws; left > 0; left--) yield DRAW;
    else if (letters) yield removalOf([...letters.matchAll(PLACE)].map(([code]) => parsePlaceCode(code)));
    else if (token === '-') yield REDEAL;
    else throw badRecord('its moves cannot be read.');
  }
}

/** One short, URL-safe string that holds the rules, the deal and the moves. */
export function toRecord({ options, seed, deal, moves }: Game): string {
  const dealCode =
    seed === null ? 'd' + deal.map((card) => LETTERS[DECK.indexOf(card)]).join('') : 's' + makeSeedCode(seed);
  return [VERSION, makeRulesCode(options), dealCode, makeMovesCode(moves)].join('.');
}

function layOutLetters(rules: Rules, letters: string): Game {
  const deal = [...letters].map((letter) => DECK[LETTERS.indexOf(letter)] ?? letter);
  checkDeal(deal, rules);
  return layOut(rules, deal, null);
}

/** Counts without playing, since a few characters can claim a million draws. */
function checkMoveCount(code: string, packSize: number, maxMoves: number): void {
  let count = 0;
  for (const [, draws] of code.matchAll(MOVE)) {
    // A run of more draws than there are cards is for the rules to refuse, which they soon do.
    count += draws ? Math.min(+draws, packSize) : 1;
    if (count > maxMoves) throw badRecord(`it has over ${maxMoves} moves.`);
  }
}

/** A record's rules and deal, which are cheap to read, and a way to play its moves, which may not be. */
export function openRecord(record: string, maxMoves = MAX_RECORD_LENGTH): { start: Game; finish: () => Game } {
  if (typeof record !== 'string') throw badRecord('it is not text.');
  if (record.length > MAX_RECORD_LENGTH) throw tooLong('record', MAX_RECORD_LENGTH);
  const [known, rulesCode, kind, dealCode, movesCode] = SHAPE.exec(record.trim()) ?? [];
  if (!known) throw badRecord(`it is not in format ${VERSION}.`);
  if (dealCode.length > MAX_DEAL_CODE_LENGTH) throw badRecord('its deal is too long.');
  const rules = parseRulesCode(rulesCode);
  if (!rules) throw badRecord('its rules cannot be read.');
  const start = kind === 's' ? dealSeed(rules, parseSeedCode(dealCode)) : layOutLetters(rules, dealCode);
  const finish = (): Game => {
    checkMoveCount(movesCode, start.deal.length, maxMoves);
    return playAll(start, parseMovesCode(movesCode));
  };
  return { start, finish };
}

/** The game that a record holds. Throws an `InputError` if it is malformed, an `IllegalMoveError` if it cheats. */
export const replay = (record: string): Game => openRecord(record).finish();

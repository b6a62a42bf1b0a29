// The text of `exportProgress`. Whatever is read from one is a stranger's: checked, replayed, and written afresh.

import { InputError } from '../../engine/errors.js';
import { tooLong } from '../../engine/input.js';
import { parseRulesCode } from '../../engine/rules-code.js';
import { asCount, asList, asStored, asText, filterMap, hash, toJson, type Stored } from '../json.js';
import { memoize } from '../memoize.js';
import { MAX_STORED_LENGTH } from '../storage.js';
import { FORMAT, packProgress, parseProgress, rowsOf } from './format.js';
import { convertExport } from './migration/convert-export.js';
import { upgrade } from './migration/upgrade.js';
import { portable, type Progress } from './progress.js';
import { prune } from './prune.js';
import { parseResult } from './result.js';
import { checkGame, packGame, replayGame, type SavedGame } from './saved-game.js';

/** More than storage can hold, so that no export is too long to import. */
export const MAX_PROGRESS_LENGTH = 4 * MAX_STORED_LENGTH;
/** These bound the work that a text can ask for, in all its games together. */
const [MOST_GAMES, MOST_MOVES] = [2000, 2_000_000];

const MARK = 'pyramid-solitaire';
/** It gives the format, the length of the base64 that follows, and a check of that. */
const HEADER = /PyramidProgress(\d+)x(\d+)x(\w{8})/;

export interface Export {
  readonly progress: Progress;
  /** Whose it is, from `nameOfPlayer`. It is empty for a guest, and in the texts of earlier releases. */
  readonly player: string;
}

const badProgress = (cause: string): InputError => new InputError('progress', 'progress', `Bad progress: ${cause}`);

const checkOf = (data: string): string => hash(data).slice(0, 8);

/** What an export holds, as JSON. The same progress always gives the same. */
export const contentOf = memoize((progress: Progress): string => {
  const kept = prune(portable(progress));
  return toJson(packProgress({ ...kept, games: filterMap(kept.games, replayGame) }));
});

/**
 * Only its letters, digits, `+` and `/` count, so mail and chat can wrap, indent and quote it as they please. The JSON
 * around them suits a database's column, and tells an earlier release that it is from a newer one.
 */
export function makeExport({ progress, player }: Export): string {
  const json = `{"player":"${player}","progress":${contentOf(progress)}}`;
  const ascii = json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const data = btoa(ascii).replace(/=+$/, '');
  return toJson({ [MARK]: FORMAT, data: `PyramidProgress${FORMAT}x${data.length}x${checkOf(data)}${data}` });
}

const withoutClock = (game: SavedGame): string => toJson(packGame({ ...game, milliseconds: 0, savedAt: 0 }));

/** Whether the export has changed in more than a game's clock. It is quick, as a merge keeps what it leaves alone. */
export function hasExportChanged(before: Progress, after: Progress): boolean {
  const differs = (name: keyof Progress): boolean =>
    before[name] !== after[name] && before[name].size + after[name].size > 0;
  if (differs('histories') || differs('removed') || differs('knowledge')) return true;
  return [...after.games].some(([key, game]) => {
    const old = before.games.get(key);
    return game !== old && game.started && (game.steps !== old?.steps || withoutClock(game) !== withoutClock(old));
  });
}

function parseJson(json: () => string): Stored {
  try {
    return asStored(JSON.parse(json()));
  } catch {
    throw badProgress('it is cut short, or is not an export.');
  }
}

function checkFormat(format: number | null): void {
  if (!format) throw badProgress('it is not an export of this game.');
  if (format > FORMAT) throw new InputError('newer', 'progress', 'This progress is from a newer version of the game.');
}

const hasSoundResults = ({ histories }: Stored): boolean =>
  Object.entries(asStored(histories)).every(
    ([code, history]) => parseRulesCode(code) && rowsOf(asStored(history).results).every(parseResult),
  );

/** Storage leaves out what is damaged, but an import is taken whole or not at all. */
function checkWhole(stored: Stored, read: (stored: Stored) => Progress | undefined): Progress {
  const { length } = asList(stored.games);
  if (!Array.isArray(stored.games) || length > MOST_GAMES)
    throw badProgress(`it lacks a list of up to ${MOST_GAMES} games.`);
  const progress = hasSoundResults(stored) && read(stored);
  if (!progress) throw badProgress('its statistics are damaged.');
  let movesLeft = MOST_MOVES;
  const isSound = (game: SavedGame): boolean => {
    const replay = checkGame(game, movesLeft);
    movesLeft -= replay?.furthest.moveCount ?? 0;
    return !!replay;
  };
  if (progress.games.size < length || ![...progress.games.values()].every(isSound))
    throw badProgress(`one of its games is damaged, or they have over ${MOST_MOVES} moves.`);
  return portable(progress);
}

/** Earlier releases exported plain JSON, around which a message may have put words, and whose line it may have broken. */
function parseOlderExport(text: string): Progress {
  const stored = parseJson(() => text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/[\r\n]/g, ''));
  const format = asCount(stored[MARK]);
  checkFormat(format);
  if (format === FORMAT) throw badProgress('it has been changed.');
  const progress = checkWhole(stored, format === 1 ? convertExport : parseProgress);
  return portable(format === 1 ? upgrade([], progress) : upgrade([stored]));
}

/** Throws an `InputError` that names the cause. */
export function parseExport(text: unknown): Export {
  if (typeof text !== 'string') throw badProgress('it is not text.');
  if (text.length > MAX_PROGRESS_LENGTH) throw tooLong('progress', MAX_PROGRESS_LENGTH);
  const letters = text.replace(/[^A-Za-z\d+/]+/g, '');
  const header = HEADER.exec(letters);
  if (!header) return { progress: parseOlderExport(text), player: '' };

  const [{ length: headerLength }, format, length, check] = header;
  checkFormat(+format);
  const data = letters.slice(header.index + headerLength).slice(0, +length);
  if (checkOf(data) !== check) throw badProgress('it is cut short, or has been changed.');
  const { progress, player } = parseJson(() => atob(data));
  return { progress: checkWhole(asStored(progress), parseProgress), player: asText(player) ?? '' };
}

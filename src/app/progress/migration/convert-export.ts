import { isDate } from '../../../engine/dates.js';
import { MAX_STRANGERS_MOVES } from '../../../engine/record.js';
import { parseRulesCode } from '../../../engine/rules-code.js';
import { asCount, asList, asStored, asText, asTexts, type Stored } from '../../json.js';
import type { Progress } from '../progress.js';
import { convert, convertSave, convertTotals, specOfSave, type OldStatistics } from './convert.js';

const MOST_RULE_SETS = 200;

const isFigure = (value: unknown): boolean => value === null || asCount(value) !== null;

function parseStatistics(stored: Stored): OldStatistics | undefined {
  const rules = parseRulesCode(asText(stored.rules) ?? '');
  const [devices, days] = [Object.entries(asStored(stored.devices)), asStored(stored.days)];
  const figures = [...devices.flatMap(([, counts]) => Object.values(asStored(counts))), ...Object.values(days)].flat();
  if (!rules || !figures.every(isFigure) || !Object.keys(days).every(isDate)) return undefined;
  return { rules, days, totals: devices.map(([device, counts]) => convertTotals(asStored(counts), device, 1)) };
}

/** An export of version 0.2, less any game that is damaged. It is `undefined` if its statistics are. */
export function convertExport({ records, games, assisted }: Stored): Progress | undefined {
  if (!Array.isArray(records) || records.length > MOST_RULE_SETS) return undefined;
  const statistics = records.flatMap((each) => parseStatistics(asStored(each)) ?? []);
  if (statistics.length < records.length) return undefined;
  const saves = asList(games)
    .map(asStored)
    .flatMap((stored) => convertSave(stored, specOfSave(stored), MAX_STRANGERS_MOVES) ?? []);
  return convert(statistics, saves, asTexts(assisted));
}

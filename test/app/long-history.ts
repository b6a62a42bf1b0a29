import { dayOfDate } from '../../src/app/daily/calendar.js';
import { seriesOf } from '../../src/app/daily/series.js';
import { makeExport } from '../../src/app/progress/export.js';
import { mergeAll, ofResults } from '../../src/app/progress/progress.js';
import { makeResult } from '../../src/app/progress/result.js';

/** The export of someone who has won the daily deal on each of these dates under each of these rules. */
export function exportOfDays(dates: string[], allRules): string {
  const series = seriesOf({});
  const wins = dates.map((date, index) => {
    const figures = { moves: 100, seconds: 1000, score: 330, stars: 2 } as const;
    const id = index.toString(36).padStart(8, 'x');
    return makeResult({ id, at: Date.parse(date), outcome: 'won', day: dayOfDate(date), series, ...figures });
  });
  return makeExport({ player: '', progress: mergeAll(allRules.map((rules) => ofResults(rules, wins))) });
}

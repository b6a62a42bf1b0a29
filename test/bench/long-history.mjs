import { buildSync } from 'esbuild';

const SOURCE = `import { PRESETS } from './src/engine/rules.ts';
  import { addDays } from './src/app/daily/calendar.ts';
  import { exportOfDays } from './test/app/long-history.ts';
  export default exportOfDays(Array.from({ length: 3653 }, (_, day) => addDays('2010-01-01', day)), Object.values(PRESETS).filter((rules) => rules !== PRESETS.mini));`;

const [{ text }] = buildSync({
  stdin: { contents: SOURCE, resolveDir: '.' },
  ...{ bundle: true, format: 'esm', write: false },
}).outputFiles;

/** The export of a player who has won the daily deal of seven games for ten years. */
export const { default: TEN_YEARS } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

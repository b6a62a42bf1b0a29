// Neither tsc nor Rollup removes what an earlier build made from a source that has since gone.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });

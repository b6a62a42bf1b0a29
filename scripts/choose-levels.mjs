// Chooses the journey's levels and writes their list: npx tsc && node scripts/choose-levels.mjs [--check]

import { readFileSync, writeFileSync } from 'node:fs';
import { createGame } from '../dist/lib/engine/index.js';
import { makeRulesCode } from '../dist/lib/engine/rules-code.js';
import { solve } from '../dist/lib/solver/index.js';
import {
  cannotBeLost,
  countThePartners,
  coveredPartners,
  keepOptionsOpen,
  lookUnderneath,
  saveTheSpare,
  timeTheStock,
} from './level-ideas.mjs';

const FILE = new URL('../src/app/journey/levels.ts', import.meta.url);
const LIST = /(?<=const LEVELS = \[\n)[^\]]*/;

/** Every seed of up to three letters and digits. */
const SEED_COUNT = 36 ** 3;

const mini = (rows, reserve, overlap = false) => ({ rules: 'mini', rows, reserve, overlap });

/** Each level's rules, and the test that its deal must pass. */
const PLAN = [
  [mini(3, 2), cannotBeLost(0)],
  [mini(3, 1), cannotBeLost(1)],
  [mini(4, 3), cannotBeLost(1)],
  [mini(3, 2), lookUnderneath(1)],
  [mini(3, 3), lookUnderneath(1)],
  [mini(4, 2), lookUnderneath(1)],
  [mini(4, 3), lookUnderneath(1)],
  [mini(3, 2), lookUnderneath(2)],
  [mini(4, 2), lookUnderneath(2)],
  [mini(4, 4), lookUnderneath(2)],

  [mini(3, 1), saveTheSpare(1)],
  [mini(3, 2), saveTheSpare(1)],
  [mini(4, 1), saveTheSpare(1)],
  [mini(4, 3), saveTheSpare(1)],
  [mini(3, 3), saveTheSpare(2)],
  [mini(4, 2), saveTheSpare(2)],
  [mini(4, 4), saveTheSpare(2)],
  [mini(5, 3), saveTheSpare(2)],
  [mini(4, 3), saveTheSpare(3)],
  [mini(4, 4), saveTheSpare(3)],

  [mini(3, 2), coveredPartners(1)],
  [mini(4, 2), coveredPartners(1)],
  [mini(3, 3), coveredPartners(2)],
  [mini(4, 3), coveredPartners(2)],
  [mini(4, 4), coveredPartners(2)],
  [mini(5, 3), coveredPartners(2)],
  [mini(4, 2), coveredPartners(3)],
  [mini(4, 5), coveredPartners(3)],
  [mini(5, 4), coveredPartners(3)],
  [mini(4, 4), coveredPartners(4)],

  [mini(4, 4), countThePartners(1)],
  [mini(4, 3), countThePartners(2)],
  [mini(4, 5), countThePartners(2)],
  [mini(4, 4), countThePartners(3)],
  [mini(4, 3, true), countThePartners(1)],
  [mini(4, 4, true), countThePartners(2)],
  [mini(5, 4, true), countThePartners(3)],
  [mini(4, 4), countThePartners(4)],
  [mini(5, 5), countThePartners(4)],
  [mini(5, 4), countThePartners(5)],

  [{ rows: 5 }, timeTheStock(0.7)],
  [{ rows: 5 }, timeTheStock(0.6)],
  [{ rows: 5 }, timeTheStock(0.5)],
  [{ rows: 6 }, timeTheStock(0.6)],
  [{ rows: 6 }, timeTheStock(0.5)],
  [{ rows: 6 }, timeTheStock(0.4)],
  [{}, timeTheStock(0.5)],
  [{}, timeTheStock(0.4)],
  [{}, timeTheStock(0.3)],
  [{}, timeTheStock(0.2)],

  [{ rules: 'three-pass' }, keepOptionsOpen(0.65)],
  [{ rules: 'tuts-tomb' }, keepOptionsOpen(0.65)],
  [{ rules: 'strict' }, keepOptionsOpen(0.65)],
  [{ rules: 'apophis' }, keepOptionsOpen(0.65)],
  [{ rules: 'classic' }, keepOptionsOpen(0.6)],
  [{ rules: 'giza' }, keepOptionsOpen(0.4)],
  [{ rules: 'tuts-tomb' }, keepOptionsOpen(0.4)],
  [{ rules: 'apophis' }, keepOptionsOpen(0.4)],
  [{ rules: 'classic' }, keepOptionsOpen(0.4)],
  [{ rules: 'giza' }, keepOptionsOpen(0.2)],
];

// One seed deals much the same cards under like rules, so none is used twice.
const used = new Set();

function chooseLevel([options, suits], index) {
  for (let count = 0; count < SEED_COUNT; count++) {
    const seed = count.toString(36);
    const game = createGame({ ...options, seed });
    if (used.has(seed) || !suits(game) || solve(game).verdict !== 'winnable') continue;
    used.add(seed);
    console.log(`Level ${index + 1}: seed ${seed}`);
    return `  '${makeRulesCode(game.options)} ${seed}',\n`;
  }
  throw new Error(`No seed suits level ${index + 1}.`);
}

const source = readFileSync(FILE, 'utf8');
const chosen = source.replace(LIST, PLAN.map(chooseLevel).join(''));
if (!process.argv.includes('--check')) writeFileSync(FILE, chosen);
else if (chosen !== source) throw new Error('The levels in src/app/journey/levels.ts are not the ones chosen.');

import { createRandom } from '../../engine/random.js';

/**
 * Seeds of the standard game that show a pair and a King to learn on, and that every casual playout wins. Searching for
 * one would slow a newcomer's first page.
 */
export const FIRST_SEEDS = [
  'a19 a25 a35 b24 b36 b70 b74 b78 b94 c17 c35 c53 d32 d36 e05 e33 e51 e57 e95 f22',
  'f38 f40 f46 f72 f80 f98 g09 g11 g39 g73 g75 g85 h08 h24 h30 h36 h56 h60 h96 j14',
  'j36 j56 j60 j72 j80 j94 k13 k23 k37 k39 k51 k53 k65 k69 k93 m21 m41 m53 m59 m85',
  'n18 p08 p48 p58 p86 q09 q41 q45 q99 r16 r28 r54 r72 r74 r92 s03 s35 s43 s55 s65',
].flatMap((line) => line.split(' '));

/** Any one of them, but another for each game on a page. */
export const firstSeed = (pageId: string, serial: number): string =>
  FIRST_SEEDS[(createRandom(pageId)(FIRST_SEEDS.length) + serial) % FIRST_SEEDS.length];

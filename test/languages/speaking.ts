import { BUILT_SCRIPT, type PageOptions } from '../support/page.js';
import { nameOf, openGame, type Player } from '../support/player.js';

export const CODES = ['es', 'fr', 'de', 'pt', 'ja', 'ar'];

export const scriptOf = (code: string): string => `/dist/languages/${code}.js`;

export const scriptTags = (...paths: string[]): string =>
  paths.map((path) => `<script src="${path}"></script>`).join('');

/** Opens a game on a page in this language, with every language loaded. */
export const openGameIn = (tag: string, attributes = '', options: PageOptions = {}): Promise<Player> =>
  openGame(attributes, {
    htmlAttributes: `lang="${tag}"`,
    script: scriptTags(...CODES.map(scriptOf), BUILT_SCRIPT),
    ...options,
  });

/** A command's button, whatever it is called. */
export const buttonOf = (player: Player, command: string): HTMLElement =>
  player.findAll(`[data-command=${command}]`).find((button) => !button.closest('[inert]'))!;

export const labelOf = (player: Player, command: string): string => nameOf(buttonOf(player, command));

import { DRAW, REDEAL } from '../engine/moves.js';
import type { IconName } from './art/icons.js';
import type { OptionalControl, Presenter } from './presenter.js';
import { share } from './share.js';
import type { PlainPanel } from './templates/panels.js';
import type { MessageKey } from './text/messages.js';
import { sentences, tellCounts, tellEnding, tellFigures, tellPlayable } from './text/narration.js';

/** Something that the player can ask for, by a button or a key. Its name is also the message that labels it. */
export interface Command {
  readonly icon: IconName;
  readonly key?: string;
  /** The word in the `without` attribute that takes it away. */
  readonly control?: OptionalControl;
  readonly enabled?: (view: Presenter) => unknown;
  readonly run: (view: Presenter) => unknown;
}

/** Asks first where `leave` would end a started game that can still be played. */
export function askToLeave(view: Presenter, leave: () => void): void {
  const { session } = view.table;
  if (session?.started && session.game.status === 'playing') view.panel = { name: 'confirmLeave', confirm: leave };
  else leave();
}

function readOut(view: Presenter, words: string): void {
  // From the menu the words are shown too, or the button would seem to do nothing.
  if (view.panel) view.notice = words;
  view.panel = undefined;
  view.announce(words);
}

function rewindToLastChance({ coach: { advice }, table }: Presenter): void {
  if (!advice || advice.move || typeof advice.lastChance !== 'number') return;
  table.assist();
  table.undo(advice.lastChance);
}

function toggleFullScreen(view: Presenter): void {
  const { host } = view;
  view.panel = undefined;
  (host.matches(':fullscreen') ? host.ownerDocument.exitFullscreen() : host.requestFullscreen()).catch(() => {});
}

const opens = (name: PlainPanel, icon: IconName, more?: Partial<Command>): Command => ({
  icon,
  run: (view): void => {
    if (view.playback) view.playback.playing = false;
    view.panel = { name };
  },
  ...more,
});

const hasGame = (view: Presenter): unknown => view.game;

const restart: Command = { icon: 'restart', enabled: hasGame, run: ({ table }) => table.restart() };

const pageDeal: Command = { icon: 'home', run: (view) => askToLeave(view, () => view.table.returnToPageDeal()) };

const togglePlayback: Command['run'] = ({ playback }) => playback && (playback.playing = !playback.playing);

const commands = {
  draw: {
    icon: 'next',
    enabled: (view) => view.isLive,
    run: (view) => view.table.play(DRAW) || view.table.play(REDEAL) || view.announce(view.text.say('finished')),
  },
  newGame: { icon: 'new', key: 'n', control: 'new-game', run: (view) => askToLeave(view, () => view.table.newGame()) },
  undo: {
    icon: 'undo',
    key: 'u',
    control: 'undo',
    enabled: ({ table, playback }) => !playback && table.session?.canUndo,
    run: ({ table }) => table.undo(),
  },
  redo: {
    icon: 'redo',
    key: 'r',
    control: 'undo',
    enabled: ({ table, playback }) => !playback && table.session?.canRedo,
    run: ({ table }) => table.redo(),
  },
  hint: { icon: 'hint', key: 'h', control: 'hint', enabled: (view) => view.isLive, run: (view) => view.hint() },
  mute: {
    icon: 'sound',
    key: 'm',
    run: (view): void => {
      view.table.settings.choose({ muted: !view.muted });
      view.sound('pick');
      view.announce(view.text.say(view.muted ? 'soundOff' : 'soundOn'));
    },
  },
  readCards: {
    icon: 'read',
    key: 'l',
    enabled: hasGame,
    run: (view) => view.game && readOut(view, tellPlayable(view.text, view.game)),
  },
  readStatus: {
    icon: 'read',
    key: 's',
    enabled: hasGame,
    run: (view): void => {
      const { game, text, figures } = view;
      if (!game) return;
      readOut(view, sentences(tellEnding(text, game, [], []), tellCounts(text, game), tellFigures(text, figures)));
    },
  },
  restart,
  playAgain: restart,
  pageDeal,
  todaysDeal: pageDeal,
  ordinaryDeal: { icon: 'new', run: ({ table }) => table.dealUnchecked() },
  rewind: { icon: 'undo', control: 'undo', run: rewindToLastChance },
  menu: opens('menu', 'menu'),
  help: opens('help', 'help', { key: '?' }),
  statistics: opens('statistics', 'stats'),
  settings: opens('settings', 'settings'),
  chooseDeal: opens('chooseDeal', 'deal', { control: 'new-game' }),
  fullScreen: { icon: 'fullscreen', run: toggleFullScreen },
  share: { icon: 'share', control: 'share', run: share },
  watch: {
    icon: 'play',
    control: 'solution',
    enabled: ({ coach }) => coach.par?.moves.length,
    run: (view) => view.watch(),
  },
  play: { icon: 'play', enabled: ({ playback }) => playback?.nextMove, run: togglePlayback },
  pause: { icon: 'pause', run: togglePlayback },
  previous: {
    icon: 'previous',
    enabled: ({ playback }) => playback?.game.moveCount,
    run: ({ playback }) => playback?.back(),
  },
  next: { icon: 'next', enabled: ({ playback }) => playback?.nextMove, run: ({ playback }) => playback?.forward() },
  close: { icon: 'close', run: (view) => view.dismiss() },
} satisfies { [Name in MessageKey]?: Command };

export type CommandName = keyof typeof commands;

export const COMMANDS: Record<CommandName, Command> = commands;

export function isOffered({ look }: Presenter, name: CommandName): boolean {
  const { control } = COMMANDS[name];
  return !control || !look.without?.includes(control);
}

export const isEnabled = (view: Presenter, name: CommandName): boolean => {
  const { enabled } = COMMANDS[name];
  return !enabled || !!enabled(view);
};

/** The commands that have a key, leaving out those that the host has taken away. */
export const keyedCommands = (view: Presenter): CommandName[] =>
  (Object.keys(COMMANDS) as CommandName[]).filter((name) => COMMANDS[name].key && isOffered(view, name));

export function runCommand(view: Presenter, name: CommandName): void {
  if (isEnabled(view, name)) view.perform(() => COMMANDS[name].run(view));
}

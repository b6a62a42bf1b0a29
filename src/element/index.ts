import './define.js';

export type { Card, Game, Move, Place, Rules } from '../engine/index.js';
export type { GameDetail, Source } from '../session/session.js';
export type { StorageService } from '../session/store.js';
export type { DealReason } from '../session/table.js';
export { english } from '../view/text/english.js';
export { addLanguage } from '../view/text/languages.js';
export type { Message, MessageKey, Messages } from '../view/text/messages.js';
export { messagesContext, storageContext } from './contexts.js';
export type { PyramidEventMap } from './events.js';
export { PyramidSolitaire } from './pyramid-solitaire.js';

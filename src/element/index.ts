import './define.js';

export type { Card, Game, Move, Place, Rules } from '../engine/index.js';
export type { DealReason } from '../app/play/analysis.js';
export type { GameDetail, PlayerStatistics } from '../app/detail.js';
export type { ProgressSync } from '../app/effects/exchange.js';
export type { SyncStatus } from '../app/effects/sync.js';
export type { StorageService } from '../app/storage.js';
export type { Source } from '../app/deals/deal-spec.js';
export { english } from '../view/text/english.js';
export { addLanguage } from '../view/text/languages.js';
export type { Message, MessageKey, Messages } from '../view/text/messages.js';
export type { BeforeDealDetail, BeforeDealEvent } from './before-deal-event.js';
export { messagesContext, storageContext } from './contexts.js';
export type { PyramidEventMap } from './events.js';
export { PyramidSolitaire } from './pyramid-solitaire.js';

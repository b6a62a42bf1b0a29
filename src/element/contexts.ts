import { createContext, type Context, type ContextCallback } from '@lit/context';
import type { StorageService } from '../app/storage.js';
import type { Messages } from '../view/text/messages.js';

/** Where the element keeps saves, statistics and settings, in place of `localStorage`. */
export const storageContext = createContext<StorageService, 'pyramid-solitaire/storage'>('pyramid-solitaire/storage');

/** Messages that replace those of the page's language. */
export const messagesContext = createContext<Messages, 'pyramid-solitaire/messages'>('pyramid-solitaire/messages');

/**
 * Asks the element's ancestors for a context, by the protocol that `@lit/context` speaks. Its own request extends the
 * global `Event`, which MooTools replaces with something else.
 */
export function requestContext<Value>(
  contextTarget: Element,
  context: Context<string, Value>,
  callback: ContextCallback<Value>,
  subscribe = false,
): void {
  const request = new CustomEvent('context-request', { bubbles: true, composed: true });
  contextTarget.dispatchEvent(Object.assign(request, { context, contextTarget, callback, subscribe }));
}

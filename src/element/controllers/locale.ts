import { readLanguageTag, withRegionFrom } from '../../view/text/language-tag.js';
import { LANGUAGE_EVENT, languages } from '../../view/text/languages.js';
import type { Messages } from '../../view/text/messages.js';
import { Translator } from '../../view/text/translator.js';
import { messagesContext, requestContext } from '../contexts.js';
import { listen } from '../listen.js';
import { Controller } from './controller.js';

/** The element, and then the host of each shadow root that it lies in. */
function* selfAndHosts(element: Element): Generator<Element> {
  yield element;
  const root = element.getRootNode() as ShadowRoot;
  // Other roots can have a `host` too: a document does when it holds a form or an image of that name.
  if (root.nodeType === root.DOCUMENT_FRAGMENT_NODE && root.host) yield* selfAndHosts(root.host);
}

function nearestLanguage(element: Element): string {
  const marked = [...selfAndHosts(element)].map((inner) => inner.closest('[lang]')).find(Boolean);
  const tag = readLanguageTag(marked?.getAttribute('lang') ?? 'en') ?? 'en';
  return withRegionFrom([element.ownerDocument.documentElement.lang], tag);
}

/** Follows the nearest `lang`, the languages that have loaded, and the host's own messages. */
export class LocaleController extends Controller {
  #provided: Messages | undefined;

  protected override connect(signal: AbortSignal): void {
    const choose = (): void => this.#choose();
    const observer = new MutationObserver(choose);
    for (const inner of selfAndHosts(this.host)) {
      observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    signal.addEventListener('abort', () => observer.disconnect());
    // Languages arrive in the window that loaded the game's script, wherever the element is.
    listen(window, LANGUAGE_EVENT, choose, { signal });
    this.#subscribe(signal);
    choose();
  }

  #subscribe(signal: AbortSignal): void {
    let stop: (() => void) | undefined;
    const provide = (messages: Messages, unsubscribe?: () => void): void => {
      // A nearer provider has taken over.
      if (unsubscribe !== stop) stop?.();
      stop = unsubscribe;
      this.#provided = messages;
      this.#choose();
    };
    this.#provided = undefined;
    requestContext(this.host, messagesContext, provide, true);
    signal.addEventListener('abort', () => stop?.());
  }

  #choose(): void {
    const tag = nearestLanguage(this.host);
    const [primary] = tag.split('-');
    const tables = [this.#provided, languages().get(tag.toLowerCase()), languages().get(primary)];
    // English, even with a few overrides, keeps its plurals, digits and direction. A table with a title is a language.
    const locale = primary === 'en' || tables.some((table) => table?.title) ? tag : 'en';
    this.store.dispatch({ surroundings: { text: new Translator(locale, ...tables) } });
  }
}

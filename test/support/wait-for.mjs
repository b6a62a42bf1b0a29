const POLL_MILLISECONDS = 20;

/**
 * Waits for a selector to match in a Puppeteer page or frame, and gives the element. By itself Puppeteer looks again
 * only when the document's children or attributes change, so it misses text that Lit rewrites in place, and everything
 * in a shadow root.
 */
export async function waitFor(frame, selector, options) {
  // eslint-disable-next-line no-restricted-properties
  const element = await frame.waitForSelector(selector, { polling: POLL_MILLISECONDS, ...options });
  // A game that is starting has some of its parts before any of them shows.
  if (selector.includes('>>>')) await element?.evaluate((part) => part.getRootNode().host?.updateComplete);
  return element;
}

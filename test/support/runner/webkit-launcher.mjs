import { startWebKit } from './webkit-driver.mjs';

/** Runs test files in WebKitGTK, one at a time in its one window. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkit';
  concurrency = 1;
  #driver;
  #urls = new Map();

  async send(command, body) {
    this.#driver ??= startWebKit();
    return (await this.#driver).send(command, body);
  }

  async startSession(id, url) {
    this.#urls.set(id, url);
    await this.send('url', { url });
  }

  async stopSession(id) {
    await this.send('url', { url: 'about:blank' });
    this.#urls.delete(id);
    return {};
  }

  isActive(id) {
    return this.#urls.has(id);
  }

  getBrowserUrl(id) {
    return this.#urls.get(id);
  }

  async startDebugSession() {
    throw new Error('WebKit runs on a hidden screen. Use `wtr --manual` and a browser of your own.');
  }

  async stop() {
    await (await this.#driver)?.stop();
  }
}

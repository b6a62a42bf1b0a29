// The first script of every host page. It is a file, not inline, so that `script-src 'self'` lets it run.
(() => {
  const report = (message) => {
    // A sandboxed or foreign page cannot see its frame.
    const frame = (() => {
      try {
        return window.frameElement;
      } catch {
        return null;
      }
    })();
    if (frame) frame.dispatchEvent(new CustomEvent('probe', { detail: message }));
    else parent.postMessage({ probe: message }, '*');
  };

  addEventListener('error', (event) => report({ error: event.message }));
  addEventListener('unhandledrejection', (event) => report({ error: `Unhandled rejection: ${event.reason}` }));
  addEventListener('securitypolicyviolation', (event) =>
    report({ error: `Policy violation: ${event.effectiveDirective} ${event.blockedURI} ${event.sample}`.trim() }),
  );
  console.warn = (...parts) => report({ warning: parts.join(' ') });

  addEventListener('message', async ({ source, data }) => {
    if (source !== parent || !data?.evaluate) return;
    try {
      // A module, since a strict policy forbids eval.
      const { default: run } = await import(data.evaluate);
      report({ evaluated: data.evaluate, value: await run(...data.args) });
    } catch (error) {
      report({ evaluated: data.evaluate, failure: String(error) });
    }
  });
})();

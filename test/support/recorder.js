// A host page's script that keeps the game's main events.
window.heard = [];
for (const type of ['deal', 'start', 'move', 'undo', 'win', 'stuck'])
  document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));

import { StrictMode, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type {} from '../../../src/hosts/jsx.js';
import { offerToTest, type Settings } from './app.js';

function App({ settings }: { settings: Settings }) {
  const [heard, setHeard] = useState<string[]>([]);
  const note = (text: string): void => setHeard((earlier) => [...earlier, text]);
  return (
    <>
      <pyramid-solitaire
        {...structuredClone(settings)}
        style={{ height: 500 }}
        ondeal={({ detail }) => note(`deal:${detail.reason}`)}
        onmove={({ detail }) => note(detail.move.type)}
        onwin={({ detail }) => note(`win:${detail.moves}`)}
      />
      <output>{heard.join(' ')}</output>
    </>
  );
}

const root = createRoot(document.querySelector('main')!);

offerToTest(async (settings) =>
  flushSync(() =>
    root.render(
      <StrictMode>
        <App settings={settings} />
      </StrictMode>,
    ),
  ),
);

import { html, nothing, type TemplateResult } from 'lit';
import { readAddress, type Address } from '../address.js';
import type { Builder, SnippetKind } from '../builder.js';
import { embedOf } from '../embed.js';
import { input, radios } from './fields.js';
import { KINDS } from './kinds.js';

const KIND_OPTIONS = Object.entries(KINDS).map(
  ([kind, { label, audience }]) => [kind as SnippetKind, html`${label} <small>${audience}</small>`] as const,
);

function addressNotice(builder: Builder, { problem, folder }: Address): unknown {
  const useInline = (): void => {
    builder.change({ kind: 'inline' });
    // This button is about to go, and the focus would be lost with it.
    document.getElementById('copy')?.focus();
  };
  switch (problem) {
    case 'local':
      return html`<p class="notice">
        <strong>This code will only work on your own computer or network.</strong> Your readers cannot reach ${folder}.
        Upload the file to your site and type its address above, or
        <button class="link" @click=${useInline}>use the all-in-one code</button>, which needs no upload.
      </p>`;
    case 'insecure':
      return html`<p class="notice">
        <strong>This address starts with http, not https.</strong> A page on an https site will refuse to load it.
      </p>`;
    case 'unreadable':
      return html`<p class="notice">
        <strong>That is not a web address,</strong> so the code still points at this page. Type one such as
        https://example.com/games/.
      </p>`;
    default:
      return builder.state.address.trim()
        ? nothing
        : html`<p class="help">
            Left blank, the code uses this site’s copy, and works for as long as that stays here.
          </p>`;
  }
}

const addressField = (builder: Builder, address: Address): TemplateResult =>
  html`${input(
      {
        name: 'address',
        label: 'Address of the folder',
        value: builder.state.address,
        onChange: (typed) => builder.change({ address: typed }),
      },
      'url',
      'https://example.com/games/',
    )}
    <div id="address-notice" role="status">${addressNotice(builder, address)}</div>`;

async function copy(builder: Builder, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    builder.change({ copy: { text, done: true } });
  } catch {
    // There is no clipboard on plain http, and a browser may refuse it anywhere.
    const box = document.getElementById('snippet') as HTMLTextAreaElement;
    box.focus();
    box.select();
    builder.change({ copy: { text, done: false } });
  }
}

function snippetBox(builder: Builder, snippet: string, excuse: string): TemplateResult {
  const last = builder.state.copy;
  const outcome = last?.done ? 'Copied. Now paste it into your site.' : 'The code is selected: copy it from there.';
  return html`<div class="snippet">
    <textarea
      id="snippet"
      readonly
      aria-label="The code"
      spellcheck="false"
      placeholder=${excuse}
      .value=${snippet}
    ></textarea>
    <div class="snippet-bar">
      <button id="copy" class="button" aria-disabled=${!snippet} @click=${() => snippet && copy(builder, snippet)}>
        Copy the code
      </button>
      <span id="copy-outcome" role="status">${last?.text === snippet ? outcome : nothing}</span>
    </div>
  </div>`;
}

export function code(builder: Builder): TemplateResult {
  const { state } = builder;
  const kind = KINDS[state.kind];
  const embed = embedOf(state.choices);
  const address = readAddress(state.address, location.href);
  const written = kind.write(embed, address.folder, builder.sources);
  const [snippet, excuse] = typeof written === 'string' ? [written, ''] : ['', written.excuse];
  return html`${radios(
      {
        name: 'kind',
        label: 'Which kind suits your site?',
        options: KIND_OPTIONS,
        value: state.kind,
        onChange: (chosen) => builder.change({ kind: chosen }),
      },
      'kinds',
    )}
    <div class="handover">
      <div>
        <ol class="steps">
          ${kind.steps(embed).map((step) => html`<li>${step}</li>`)}
        </ol>
        ${kind.needsAddress ? addressField(builder, address) : nothing}
      </div>
      ${snippetBox(builder, snippet, excuse)}
    </div>`;
}

import { inlineScript } from '../../src/hosts/embed/inline-script.js';
import type { Embed } from '../embed.js';
import { scriptsFor } from '../languages.js';
import { attribute, flatSettings, gameStyle, openingTag, sizeStyle, styleAttribute } from './markup.js';

export const gameTag = (embed: Embed): string =>
  openingTag('pyramid-solitaire', [...embed.attributes.map(attribute), styleAttribute(gameStyle(embed))]) +
  '</pyramid-solitaire>';

export const scriptSnippet = (embed: Embed, folder: string): string =>
  [
    ...scriptsFor(embed.language).map((file) => `<script ${attribute(['src', folder + file])} defer></script>`),
    gameTag(embed),
  ].join('\n');

/** `sources` is the text of each file in `scriptsFor`. */
export const inlineSnippet = (embed: Embed, sources: readonly string[]): string =>
  [gameTag(embed), ...sources.map(inlineScript)].join('\n');

export const iframeSnippet = (embed: Embed, folder: string): string =>
  openingTag('iframe', [
    attribute(['src', `${folder}embed.html?${new URLSearchParams(flatSettings(embed)).toString()}`]),
    'title="Pyramid Solitaire"',
    'class="pyramid-solitaire"',
    'allow="fullscreen; clipboard-write; web-share"',
    styleAttribute({ ...sizeStyle(embed), border: '0', 'border-radius': '14px' }),
  ]) + '</iframe>';

import type { Embed, Setting } from '../embed.js';
import { attribute, flatSettings } from './markup.js';

export function shortcodeSnippet(embed: Embed): string {
  const height: Setting[] = embed.height ? [['height', String(embed.height)]] : [];
  return `[pyramid_solitaire ${[...flatSettings(embed), ...height].map(attribute).join(' ')}]`;
}

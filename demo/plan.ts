import { FIRST_CHOICES, type Choices } from './choices.js';
import type { Device } from './stage.js';

export const SNIPPET_KINDS = ['script', 'inline', 'shortcode', 'iframe', 'react', 'vue'] as const;

export type SnippetKind = (typeof SNIPPET_KINDS)[number];

/** All that the visitor has set: the game, how to preview it, and how it is to reach their site. */
export interface Plan {
  readonly choices: Choices;
  /** The day on which the preview is played. */
  readonly date: string;
  readonly device: Device;
  readonly kind: SnippetKind;
  /** As typed. */
  readonly address: string;
  /** Whether the iframe's code comes with the script that passes its events on. */
  readonly listens: boolean;
}

export const firstPlan = (today: string, windowWidth: number): Plan => ({
  choices: FIRST_CHOICES,
  date: today,
  device: windowWidth < 700 ? 'phone' : 'desktop',
  kind: 'script',
  address: '',
  listens: false,
});

/** The day whose deal the preview shows, if it is a daily one. */
export const dealtDayOf = ({ choices, date }: Plan): string | null =>
  choices.deal === 'daily' ? choices.fixedDate || date : null;

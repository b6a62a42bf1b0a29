const LIGHT = {
  table: '#d7e8f7',
  'table-edge': '#a3c2e2',
  text: '#262a33',
  accent: '#1f4fa3',
  'accent-text': '#fff',
  highlight: '#1f5fd0',
  panel: '#fff',
  'panel-text': '#262a33',
  card: '#fffefb',
  'card-covered': '#ebe9e4',
  'card-edge': '#0000004d',
  black: '#1c2230',
  red: '#b31222',
  blue: '#1552b8',
  green: '#08632e',
  gold: '#e2b04a',
  back: '#1d3a6e',
  'back-pattern': '#e6c67a',
};

type Palette = Partial<typeof LIGHT>;

const DARK: Palette = {
  table: '#222b40',
  'table-edge': '#10141f',
  text: '#eef0f6',
  accent: '#f3c85f',
  'accent-text': '#241c06',
  highlight: '#ffc531',
  panel: '#2a3349',
  'panel-text': '#eef0f6',
  card: '#fbf9f3',
  'card-covered': '#d8dae0',
  back: '#27488a',
};

/** Each theme is the light one with some of its `--pyramid-*` properties changed. */
const PALETTES = {
  light: LIGHT,
  dark: DARK,
  felt: {
    ...DARK,
    table: '#187046',
    'table-edge': '#093b25',
    text: '#fff',
    panel: '#0c3323',
    'card-covered': '#d6ddd2',
    back: '#7d1a26',
  },
  desert: {
    table: '#f6d493',
    'table-edge': '#dfa065',
    text: '#3d220e',
    accent: '#0d5560',
    highlight: '#06707f',
    panel: '#fff6e4',
    'panel-text': '#3d220e',
    'card-covered': '#f0e7d6',
    back: '#0d5560',
  },
  'high-contrast': {
    table: '#000',
    'table-edge': '#000',
    text: '#fff',
    accent: '#ff0',
    'accent-text': '#000',
    highlight: '#ff0',
    panel: '#000',
    'panel-text': '#fff',
    card: '#fff',
    'card-covered': '#d8d8d8',
    'card-edge': '#000',
    black: '#000',
    red: '#8f0000',
    blue: '#0030a8',
    green: '#004d1a',
    back: '#00257a',
    'back-pattern': '#fff',
  },
} satisfies Record<string, Palette>;

export type Theme = keyof typeof PALETTES | 'auto';

export const THEMES = ['auto', ...Object.keys(PALETTES)] as Theme[];

// The host's property, set on the element or any ancestor, beats the theme's value.
const rule = (selector: string, palette: Palette): string =>
  `${selector}{${Object.entries(palette)
    .map(([name, value]) => `--_${name}:var(--pyramid-${name},${value})`)
    .join(';')}}`;

export const themeStyles =
  rule('.frame', LIGHT) +
  Object.entries(PALETTES)
    .map(([theme, palette]) => rule(`[data-theme=${theme}]`, palette))
    .join('') +
  `@media (prefers-color-scheme:dark){${rule('[data-theme=auto]', DARK)}}`;

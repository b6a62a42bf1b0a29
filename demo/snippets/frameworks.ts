import type { Embed } from '../embed.js';
import { attribute, gameStyle, styleAttribute, type Style } from './markup.js';

const imports = ({ language }: Embed): string[] => [
  "import 'pyramid-solitaire';",
  ...(language === 'en' ? [] : [`import 'pyramid-solitaire/languages/${language}';`]),
];

const indented = (lines: readonly string[], depth: number): string[] => lines.map((line) => '  '.repeat(depth) + line);

const reactKey = (property: string): string =>
  property.startsWith('--') ? `'${property}'` : property.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

const reactStyle = (style: Style): string[] => [
  'style={{',
  ...Object.entries(style).map(([property, value]) => `  ${reactKey(property)}: '${value}',`),
  '}}',
];

export const reactSnippet = (embed: Embed): string =>
  [
    ...imports(embed),
    '',
    'export default function Solitaire() {',
    '  return (',
    '    <pyramid-solitaire',
    ...indented([...embed.attributes.map(attribute), ...reactStyle(gameStyle(embed))], 3),
    "      onwin={(event) => console.log('Won in', event.detail.moves, 'moves')}",
    '    />',
    '  );',
    '}',
  ].join('\n');

export const vueSnippet = (embed: Embed): string =>
  [
    '<script setup>',
    ...imports(embed),
    '',
    "const onWin = (event) => console.log('Won in', event.detail.moves, 'moves');",
    '</script>',
    '',
    '<template>',
    '  <pyramid-solitaire',
    ...indented([...embed.attributes.map(attribute), styleAttribute(gameStyle(embed))], 2),
    '    @win="onWin"',
    '  />',
    '</template>',
  ].join('\n');

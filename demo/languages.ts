export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  pt: 'Português',
  ja: '日本語',
  ar: 'العربية',
};

export type Language = keyof typeof LANGUAGES;

/** The scripts that a game in this language needs. The language goes first, so that English never flashes by. */
export const scriptsFor = (language: Language): string[] => [
  ...(language === 'en' ? [] : [`languages/${language}.js`]),
  'pyramid-solitaire.js',
];

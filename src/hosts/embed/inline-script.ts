/**
 * A script element that holds the code itself. Inside one, `</script` would end it early and `<!--` can keep it from
 * ending at all. In minified code both occur only in strings and patterns, where `\x3C` means `<`.
 */
export const inlineScript = (code: string): string =>
  `<script>${code.trim().replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

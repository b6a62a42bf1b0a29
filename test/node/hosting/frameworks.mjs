import { buildSync } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';
import { inlineScript } from '../../../dist/lib/hosts/embed/inline-script.js';

// Inside the package, `import 'pyramid-solitaire'` goes through its own `exports`, as it does for an app.
function appOf(component, mount) {
  const contents = `${component.replace('export default', 'const Component =')};\n${mount}`;
  const { outputFiles } = buildSync({
    stdin: { contents, loader: 'jsx', resolveDir: process.cwd() },
    jsx: 'automatic',
    bundle: true,
    minify: true,
    write: false,
  });
  return `<div id="app"></div>${inlineScript(outputFiles[0].text)}`;
}

/** The HTML of an app that is nothing but this component. */
export const reactApp = (source) =>
  appOf(source, `import { createRoot } from 'react-dom/client'; createRoot(window.app).render(<Component />);`);

export function vueApp(source) {
  const compilerOptions = { isCustomElement: (tag) => tag === 'pyramid-solitaire' };
  const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
  const { content } = compileScript(descriptor, {
    id: 'app',
    inlineTemplate: true,
    templateOptions: { compilerOptions },
  });
  return appOf(content, `import { createApp } from 'vue'; createApp(Component).mount('#app');`);
}

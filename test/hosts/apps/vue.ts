import { createApp, nextTick, ref, shallowRef } from 'vue/dist/vue.esm-browser.js';
import { offerToTest, type Settings } from './app.js';

const settings = shallowRef<Settings>();

const app = createApp({
  setup: () => ({ settings, heard: ref<string[]>([]), copy: (value: Settings) => structuredClone(value) }),
  template: `
    <pyramid-solitaire
      v-if="settings"
      v-bind="copy(settings)"
      :style="{ height: '500px' }"
      @deal="heard.push('deal:' + $event.detail.reason)"
      @move="heard.push($event.detail.move.type)"
      @win="heard.push('win:' + $event.detail.moves)"
    />
    <output>{{ heard.join(' ') }}</output>`,
});
app.config.compilerOptions.isCustomElement = (tag: string) => tag === 'pyramid-solitaire';
app.mount('main');

offerToTest((next) => {
  settings.value = next;
  return nextTick();
});

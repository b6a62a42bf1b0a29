// The least that this board could cost: its markup and the rules that match it, in an element that does nothing else.

function capture() {
  const root = document.querySelector('pyramid-solitaire').shadowRoot;
  const matches = (selector) => /:host/.test(selector) || root.querySelector(selector.replace(/::(before|after)/g, ''));
  const used = (rules) =>
    [...rules].flatMap((rule) => {
      if (rule instanceof CSSStyleRule) return matches(rule.selectorText) ? rule.cssText : [];
      const inner = rule instanceof CSSConditionRule && used(rule.cssRules).join('');
      return inner ? `${rule.cssText.split('{')[0]}{${inner}}` : [];
    });
  const markup = root.innerHTML.replace(/<!--.*?-->/g, '');
  return { markup, css: root.adoptedStyleSheets.flatMap(({ cssRules }) => used(cssRules)).join('') };
}

function define({ markup, css }) {
  customElements.define(
    'pyramid-solitaire',
    class extends HTMLElement {
      connectedCallback() {
        const root = this.attachShadow({ mode: 'open' });
        root.innerHTML = `<style>${css}</style>${markup}`;
        const flight = { transform: ['none', 'translate(20px, 20px)', 'none'] };
        root.addEventListener('click', () => root.querySelector('.free .face').animate(flight, 460));
      }
    },
  );
}

/** The script of such an element, copied from the game in this page. */
export const staticScriptOf = async (page) => `(${define})(${JSON.stringify(await page.evaluate(capture))})`;

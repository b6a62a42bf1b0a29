import { PyramidSolitaire } from './pyramid-solitaire.js';

// The tag may have come from another copy already. On a server, Lit supplies a stand-in registry.
if (!customElements.get('pyramid-solitaire')) customElements.define('pyramid-solitaire', PyramidSolitaire);

declare global {
  interface HTMLElementTagNameMap {
    'pyramid-solitaire': PyramidSolitaire;
  }
}

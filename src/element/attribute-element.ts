import { LitElement } from 'lit';
import { attributeName } from '../engine/rules.js';
import { Attributes, PROPERTY_NAMES, type PropertyName } from './attributes.js';

const given = new WeakMap<object, Attributes>();

export const attributesOf = (element: AttributeElement): Attributes => given.get(element) as Attributes;

/** Gives each attribute a property. Lit's own are not used, as they would not clean a value or serve it at once. */
export class AttributeElement extends LitElement {
  static {
    for (const name of PROPERTY_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: AttributeElement) {
          return attributesOf(this).get(name);
        },
        set(this: AttributeElement, input: unknown) {
          if (attributesOf(this).set(name, input)) this.requestUpdate();
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...PROPERTY_NAMES.map(attributeName)];
  }

  /** Attributes in the markup whose property was set before the upgrade, and so was set later. */
  readonly #overridden = new Set<string>();

  constructor() {
    super();
    given.set(this, new Attributes());
    for (const name of PROPERTY_NAMES.filter((own) => Object.hasOwn(this, own))) {
      const early: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early);
      if (this.hasAttribute(attributeName(name))) this.#overridden.add(attributeName(name));
    }
  }

  override attributeChangedCallback(attribute: string, _previous: string | null, value: string | null): void {
    if (this.#overridden.delete(attribute)) return;
    Reflect.set(this, PROPERTY_NAMES.find((name) => attributeName(name) === attribute) as PropertyName, value);
  }
}

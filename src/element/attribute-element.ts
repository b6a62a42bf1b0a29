import { attributeName } from '../engine/rules.js';
import { Attributes, PROPERTY_NAMES, type PropertyName } from './attributes.js';
import { RenderingElement } from './rendering-element.js';

/** Gives each attribute a property, and keeps what the host has set by either. Nothing is reflected. */
export abstract class AttributeElement extends RenderingElement {
  static readonly observedAttributes = PROPERTY_NAMES.map(attributeName);

  static {
    for (const name of PROPERTY_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: AttributeElement) {
          return this.given.get(name);
        },
        set(this: AttributeElement, input: unknown) {
          if (this.given.set(name, input)) this.requestUpdate();
        },
      });
    }
  }

  protected readonly given = new Attributes();

  /** Attributes in the markup whose property was set before the upgrade, and so was set later. */
  readonly #overridden = new Set<PropertyName>();

  constructor() {
    super();
    const properties = this as { [Name in PropertyName]?: unknown };
    for (const name of PROPERTY_NAMES.filter((own) => Object.hasOwn(this, own))) {
      const early = properties[name];
      Reflect.deleteProperty(this, name);
      properties[name] = early;
      if (this.hasAttribute(attributeName(name))) this.#overridden.add(name);
    }
  }

  attributeChangedCallback(attribute: string, _previous: string | null, value: string | null): void {
    const name = PROPERTY_NAMES[AttributeElement.observedAttributes.indexOf(attribute)];
    if (!this.#overridden.delete(name)) Reflect.set(this, name, value);
  }
}

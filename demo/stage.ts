export const DEVICES = {
  phone: { label: 'Phone', width: 390, height: 642 },
  desktop: { label: 'Desktop', width: 1000, height: 752 },
};

export type Device = keyof typeof DEVICES;

/** Holds the preview at a device's true size, scaled down as a whole where this page has less room. */
export class Stage {
  readonly #element: HTMLElement;
  #device: Device;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.#device = innerWidth < 700 ? 'phone' : 'desktop';
    // The window, not the stage: fitting changes the stage's height, which an observer would report again.
    addEventListener('resize', () => this.#fit());
    this.#fit();
  }

  get device(): Device {
    return this.#device;
  }

  set device(device: Device) {
    this.#device = device;
    this.#fit();
  }

  #fit(): void {
    const { width, height } = DEVICES[this.#device];
    // Leaves room for the heading and the verdict, unless the game would then be too small to play.
    const roomDown = Math.max(innerHeight - 220, 480);
    const scale = Math.min(1, this.#element.clientWidth / width, roomDown / height);
    this.#element.style.cssText = `--width: ${width}px; --height: ${height}px; --scale: ${scale}`;
  }
}

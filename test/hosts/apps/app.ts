/** The game's attributes, as a framework's user would pass them. */
export type Settings = Record<string, unknown>;

/**
 * What each framework's app gives the test. It shows one game, and under it an `<output>` that lists the events heard,
 * so every event renders the app again.
 */
export interface AppWindow {
  show(settings: Settings): Promise<void>;
}

export function offerToTest(show: AppWindow['show']): void {
  Object.assign(window, { show });
  // The probe collects warnings, and React gives its own as errors.
  console.error = console.warn;
}

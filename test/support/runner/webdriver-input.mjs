// WebDriver names the keys that type nothing by private-use code points.
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

const keyAction = (type) => (key) => ({ type, value: KEYS[key] ?? key });

const POINTER_ACTIONS = {
  down: { type: 'pointerDown', button: 0 },
  up: { type: 'pointerUp', button: 0 },
};

/** Input for Firefox and WebKit. `perform` sends one source's actions, all in one round trip. */
export function webDriverInput(perform) {
  const pointer = (pointerType) => (steps) =>
    perform({
      type: 'pointer',
      id: pointerType,
      parameters: { pointerType },
      actions: steps.map((step) => POINTER_ACTIONS[step] ?? { type: 'pointerMove', duration: 0, ...step }),
    });
  return {
    mouse: pointer('mouse'),
    touch: pointer('touch'),
    keys: (chords) =>
      perform({
        type: 'key',
        id: 'keyboard',
        actions: chords.flatMap((keys) => [
          ...keys.map(keyAction('keyDown')),
          ...keys.toReversed().map(keyAction('keyUp')),
        ]),
      }),
  };
}

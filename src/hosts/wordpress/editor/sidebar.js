import { COLORS, PANELS } from './panels.js';
import { createElement, translate, wp } from './wordpress.js';

const { InspectorControls, PanelColorSettings } = wp.blockEditor;

export function Sidebar({ settings, change }) {
  const panels = PANELS.map(({ title, isOpen = false, fields }) =>
    createElement(
      wp.components.PanelBody,
      { title: translate(title), initialOpen: isOpen },
      ...fields.map((field) => createElement(field, { settings, change })),
    ),
  );
  const colorSettings = Object.entries(COLORS).map(([name, label]) => ({
    label: translate(label),
    value: settings[`color-${name}`],
    onChange: (color) => change({ [`color-${name}`]: color }),
  }));
  const colors = createElement(PanelColorSettings, { title: translate('Colours'), colorSettings });
  return createElement(InspectorControls, null, ...panels, colors);
}

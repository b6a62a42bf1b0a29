import { artStyles } from '../art/styles.js';
import { cardStyles } from './cards.js';
import { controlStyles } from './controls.js';
import { endingStyles } from './endings.js';
import { forcedColourStyles } from './forced.js';
import { frameStyles } from './frame.js';
import { panelStyles } from './panels.js';
import { themeStyles } from './themes.js';

export const styles = [
  themeStyles,
  frameStyles,
  controlStyles,
  artStyles,
  cardStyles,
  panelStyles,
  endingStyles,
  forcedColourStyles,
];

import type { VNode } from 'preact';
import { IconButton } from './controls.js';
import { switchTheme } from './theme.js';

export function ThemeButton(): VNode {
  return <IconButton icon="theme" label="Light or dark" onClick={switchTheme} />;
}

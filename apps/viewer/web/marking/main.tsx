import './marking.css';
import type { Marking } from '@ludus/grading';
import { render } from 'preact';
import { restoreTheme } from '../theme.js';
import { App } from './app.js';
import { bundleSource, serverSource } from './source.js';

restoreTheme();
const root = document.getElementById('marking') as HTMLElement;
const json = root.querySelector('script')?.textContent;
const source = json ? bundleSource(JSON.parse(json) as Marking.MarkingBundle) : serverSource();
root.replaceChildren();
render(<App source={source} back={root.dataset.back} />, root);

import './studio.css';
import { render } from 'preact';
import type { StudioData } from '../src/wire.js';
import { App } from './app.js';
import { openConnection } from './connection.js';
import { restoreTheme } from './viewer.js';
import { openWork } from './work/index.js';

const root = document.querySelector('#studio') as HTMLElement;
const data = JSON.parse(root.firstElementChild?.textContent ?? '') as StudioData;
const isLocal = data.folder !== undefined;
const connection = openConnection(isLocal);
const { read, write } = connection.engine;

restoreTheme();
void openWork(data.project, isLocal ? { read, write } : undefined).then((work) => {
  for (const event of ['onFolder', 'onLine'] as const) connection.on(event, () => void work.refresh());
  root.replaceChildren();
  render(<App data={data} connection={connection} work={work} />, root);
});

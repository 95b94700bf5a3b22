import './viewer.js';
import type { StudioData } from '../src/wire.js';
import { openConnection } from './connection.js';

const data = JSON.parse(document.querySelector('#studio > script')?.textContent ?? '') as StudioData;
Object.assign(window, { data, connection: openConnection(data.folder !== undefined) });

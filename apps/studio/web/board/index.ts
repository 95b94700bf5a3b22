import '../viewer.js';
import './board.css';

export type { Picture } from '@ludus/core';
export type { Light } from './lighting.js';
export { lightsOf } from './lights-of.js';
export { LitBoard } from './lit-board.js';
export { LightSwatch } from './overlay.js';
export { QuestionSetUp } from './question-set-up.js';

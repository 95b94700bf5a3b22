import './editor.css';

export { Editor } from './editor.js';

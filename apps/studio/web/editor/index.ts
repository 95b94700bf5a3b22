import './editor.css';

export { Editor, type EditorProps } from './editor.js';

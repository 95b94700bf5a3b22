import { javaProject } from './java-project.js';
import { javascriptProject, typescriptProject } from './javascript-project.js';
import { pythonProject } from './python-project.js';
import type { StarterLanguage } from './starter-language.js';
import type { ProjectTemplate } from './template.js';

export const TEMPLATES: Readonly<Record<StarterLanguage, ProjectTemplate>> = {
  ts: typescriptProject,
  js: javascriptProject,
  java: javaProject,
  python: pythonProject,
};

export { default } from './tooling/eslint.mjs';

export * from './tournament.js';

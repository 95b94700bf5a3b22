import { expect, it } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import type { GamePackage } from '../portable/types.js';
import { hashGame } from './game-hash.js';

const FILES: Record<string, string> = {
  'package.json': JSON.stringify({ exports: { '.': './index.js', './game': { default: './dist/game.js' } } }),
  'index.js': '',
  'dist/game.js': 'import{a}from"./chunk.js";import"@ludus/core";const words=()=>import("../words.js");',
  'dist/chunk.js': 'export * from "./checker.js"; import "./game.js";',
  'dist/checker.js': '',
  'dist/view.js': '',
  'words.js': '',
  'README.md': '',
};

const hashWith = (edited?: string) =>
  hashGame({ directory: folder({ ...FILES, ...(edited && { [edited]: `${FILES[edited]};` }) }) } as GamePackage);

it.each(['index.js', 'dist/game.js', 'dist/chunk.js', 'dist/checker.js', 'words.js'])(
  'an edit of %s makes another game',
  async (file) => expect(await hashWith(file)).not.toBe(await hashWith()),
);

it.each(['dist/view.js', 'README.md'])('an edit of %s, or another folder, does not', async (file) => {
  expect(await hashWith(file)).toBe(await hashWith());
});

import { loadResources, type Game } from '@ludus/core';
import type { ProjectTemplate } from './template.js';
import { DEBUGPY_PORT, TRY_FILE } from '../languages/python/python.js';
import { kitModel } from '../languages/python/model.js';
import { snakeCase } from '../portable/dialects/python.js';

const SAMPLES_PER_QUESTION = 3;
const TRY_MODULES = ['__init__', 'errors', 'imports', 'loading', 'values'].map((name) => `ludus_kit/${name}.py`);
const TRY_SCRIPT = `"""Puts a few stage 1 questions to player.py. Run or debug this file from your editor: it needs only Python."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / ".ludus"))
    runpy.run_module("try_cases", run_name="__main__")
`;

export const pythonProject: ProjectTemplate = {
  title: 'Python',
  playerFile: 'player.py',
  notes:
    'You need Python 3.9 or later, and no packages. Split your code over as many files as you like. The types of the ' +
    'game are in the file named after it: read it, or hover over a name in your editor. To try a few stage 1 ' +
    `questions without leaving the editor, run or debug \`${TRY_FILE}\`.`,

  async files(game) {
    const { kitFiles } = await import('../languages/python/kit.js');
    const { pythonTypes } = await import('../languages/python/types.js');
    const { typeModel } = await import('@ludus/core/codegen');
    const model = typeModel(game.schemas);
    const kit = Object.entries(kitFiles(['try_cases.py', ...TRY_MODULES]));
    const configurations = [
      { name: 'Try stage 1', type: 'debugpy', request: 'launch', program: `\${workspaceFolder}/${TRY_FILE}` },
      {
        name: 'Attach to Ludus',
        type: 'debugpy',
        request: 'attach',
        connect: { host: '127.0.0.1', port: DEBUGPY_PORT },
      },
    ];
    return {
      [`${snakeCase(game.name)}.py`]: pythonTypes(game.title, model),
      [TRY_FILE]: TRY_SCRIPT,
      ...Object.fromEntries(kit.map(([name, text]) => [`.ludus/${name}`, text])),
      '.ludus/stage1.json': JSON.stringify({ model: kitModel(game.name, model), cases: await sampleCases(game) }),
      '.vscode/launch.json': `${JSON.stringify({ version: '0.2.0', configurations }, null, 2)}\n`,
    };
  },
};

/** The first, and so the simplest, cases of each question in stage 1. */
async function sampleCases(game: Game): Promise<object[]> {
  const stage = game.stages[0];
  if (!stage) return [];
  const loaded = Object.entries(await loadResources(game));
  const resources = Object.fromEntries(loaded.map(([name, { text }]) => [name, text]));
  const asked = new Map<string, number>();
  return Array.from({ length: stage.defaults.cases }).flatMap((_, index) => {
    const made = stage.makeCase({ index, seed: `sample ${index}`, settings: stage.defaults, resources });
    if (made.kind !== 'question') return [];
    const { question, args, title, expected } = made;
    const before = asked.get(question) ?? 0;
    asked.set(question, before + 1);
    return before < SAMPLES_PER_QUESTION ? [{ question, args, title, expected, picture: made.draw() }] : [];
  });
}

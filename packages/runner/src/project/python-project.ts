import type { Game } from '@ludus/core';
import { sampleCases } from './sample-cases.js';
import type { ProjectTemplate } from './template.js';
import { DEBUGPY_PORT, TRY_FILE } from '../languages/python/python.js';
import { kitModel } from '../languages/python/model.js';
import { snakeCase } from '../portable/dialects/python.js';

const TRY_MODULES = ['__init__', 'errors', 'imports', 'loading', 'values', 'versions'].map(
  (name) => `ludus_kit/${name}.py`,
);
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
      '.ludus/stage1.json': JSON.stringify({ model: kitModel(game.name, model), cases: await samples(game) }),
      '.vscode/launch.json': `${JSON.stringify({ version: '0.2.0', configurations }, null, 2)}\n`,
    };
  },
};

async function samples(game: Game): Promise<object[]> {
  return (await sampleCases(game)).map((made) => {
    const { question, args, title, expected } = made;
    return { question, args, title, expected, picture: made.draw() };
  });
}

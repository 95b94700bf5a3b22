import { jsonFile, type ProjectTemplate } from './template.js';
import { DEBUGPY_PORT, TRY_FILE } from '../languages/python/python.js';
import { kitFiles } from '../languages/python/kit.js';
import { pythonTypes } from '../languages/python/types.js';
import { kitModel } from '../languages/python/model.js';
import { snakeCase } from '../portable/dialects/python.js';

const TRY_MODULES = ['__init__', 'converters', 'errors', 'imports', 'loading', 'values', 'versions'].map(
  (name) => `ludus_kit/${name}.py`,
);

export const pythonProject: ProjectTemplate = {
  title: 'Python',
  playerFile: 'player.py',
  notes: ({ first, samples }) =>
    'You need Python 3.9 or later, and no packages. Split your code over as many files as you like. The types of the ' +
    'game are in the file named after it: read it, or hover over a name in your editor.' +
    (samples.length > 0
      ? ` To try a few stage ${first} questions without leaving the editor, run or debug \`${TRY_FILE}\`.`
      : ''),

  files({ course: { game }, model, first, samples }) {
    const kit = Object.entries(kitFiles(['try_cases.py', ...TRY_MODULES]));
    const cases = samples.map((made) => {
      const { question, args, title, expected } = made;
      return { question, args, title, expected, picture: made.draw() };
    });
    const program = `\${workspaceFolder}/${TRY_FILE}`;
    const configurations = [
      ...(cases.length > 0 ? [{ name: `Try stage ${first}`, type: 'debugpy', request: 'launch', program }] : []),
      {
        name: 'Attach to Ludus',
        type: 'debugpy',
        request: 'attach',
        connect: { host: '127.0.0.1', port: DEBUGPY_PORT },
      },
    ];
    return {
      [`${snakeCase(game.name)}.py`]: pythonTypes(game.title, model),
      ...(cases.length > 0 && { [TRY_FILE]: tryScript(first) }),
      ...Object.fromEntries(kit.map(([name, text]) => [`.ludus/${name}`, text])),
      '.ludus/stage1.json': JSON.stringify({ stage: String(first), model: kitModel(game.name, model), cases }),
      '.vscode/launch.json': jsonFile({ version: '0.2.0', configurations }),
    };
  },
};

function tryScript(stage: number): string {
  return `"""Puts a few stage ${stage} questions to player.py. Run or debug this file from your editor: it needs only Python."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / ".ludus"))
    runpy.run_module("try_cases", run_name="__main__")
`;
}

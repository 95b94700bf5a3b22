// A GitHub Actions workflow. Ludus travels in the student's repository, so nothing of ours has to be on npm.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Runtimes } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import { textFile, toolbox, TOOLS } from './toolbox.js';

export const WORKFLOW_FILE = '.github/workflows/ludus.yml';

function setupStep(playerFile: string, { python = '3.12', java = 17 }: Runtimes = {}): string {
  const steps: Readonly<Record<string, string>> = {
    '.py': `
      - uses: actions/setup-python@v5
        with:
          python-version: '${python}'`,
    '.java': `
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${java}`,
  };
  return steps[path.extname(playerFile)] ?? '';
}

/** The tools are renewed. A workflow that is there already is the student's, and stays. */
export function addWorkflow(directory: string, syllabus: CourseGame, playerFile: string, cliFolder: string): void {
  const isMissing = (name: string): boolean => !existsSync(path.join(directory, name));
  const files = [
    ...toolbox(cliFolder, syllabus.gamePackage),
    ...(isMissing(WORKFLOW_FILE) ? [textFile(WORKFLOW_FILE, workflow(syllabus, playerFile))] : []),
  ];
  for (const { name, content, mode } of files) {
    const file = path.join(directory, name);
    // In a pack, these are the very files that are running.
    if (!isMissing(name) && readFileSync(file).equals(content)) continue;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content, { mode });
  }
}

function workflow({ course, stages }: CourseGame, playerFile: string): string {
  return `# Runs the checks at each push. This is practice: it hands nothing in.
name: Ludus
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    name: Stage \${{ matrix.stage }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        # Add each stage when you start on it, up to [${stages.map(({ number }) => number).join(', ')}].
        stage: [${stages[0]?.number ?? 1}]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22${setupStep(playerFile, course.runtimes)}
      - run: node ${TOOLS}/start.mjs check --stage \${{ matrix.stage }}
`;
}

import type { PythonSurvey } from '@ludus/runner/portable';
import type { Problem } from '../project.js';

/** `wanted` is the course's version of Python. */
export function pythonProblems({ mistakes, needs }: PythonSurvey, wanted: string | undefined): Problem[] {
  const tooNew = needs.map(({ file, line, what, minor }): Problem => {
    const message = `This uses ${what} from Python 3.${minor}, and your course grades with Python ${wanted}. It works here, but can fail there.`;
    return { file, line, severity: 'warning', message };
  });
  return [...mistakes, ...tooNew];
}

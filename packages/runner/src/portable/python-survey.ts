/** What the kit's survey.py finds in a player, without running it. */
export interface PythonSurvey {
  /** Top-level modules, in lower case. */
  readonly imported: readonly string[];
  /** What is too new for the course's Python. */
  readonly needs: readonly { file: string; line: number; what: string; minor: number }[];
  readonly mistakes: readonly {
    file: string;
    line: number;
    from?: number;
    to?: number;
    severity: 'error' | 'warning';
    message: string;
  }[];
}

export function versionWarning({ file, line, what, minor }: PythonSurvey['needs'][number], wanted: string): string {
  return `Line ${line} of ${file} uses ${what} from Python 3.${minor}, and this course has Python ${wanted}. It works on this computer, but can fail when it is graded. Write it in a way that Python ${wanted} knows.`;
}

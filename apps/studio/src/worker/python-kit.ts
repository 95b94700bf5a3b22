// The Python kit in one interpreter, which serves one player at a time.
import type { Ending, Limits, PythonSurvey } from '@ludus/runner/portable';
import type { Files, Place } from '../project.js';
import type { PageCode } from './code.js';
import type { Link, RunningKit } from './page-transport.js';
import { limitMemory, type Interpreter, type MemoryCopy } from './pyodide.js';

type PythonCode = Extract<PageCode, { language: 'python' }>;

/** Python takes about this many times as long in a browser as on a computer. */
export const PYTHON_SLOWNESS = 2;
/** What a player may take beyond its limit in one go. It is stopped at its next step. */
const SPARE_MB = 256;

const BUILD = '/build';
const SOURCE = `${BUILD}/source`;
const START = `
import runpy, shutil, sys
sys.dont_write_bytecode = True
sys.path[:] = ["/kit", *filter(None, sys.path)]
survey = runpy.run_path("/kit/survey.py")["survey"]
import json, warnings
from ludus_kit import counting, in_page, line, recording
__import__(json.load(open("/kit/model.json"))["module"])
in_page.wire.send({"version": "Python %d.%d" % sys.version_info[:2]})
`;

/** Thrown through Python, to end all that it is doing. */
class Exit extends Error {
  constructor(readonly status: number) {
    super('The player has ended.');
  }
}

export interface PythonRun {
  readonly limits: Limits;
  /** What checked code may import beyond its own files and the library. */
  readonly imports: readonly string[];
  onEnd(ending: Ending): void;
  /** Is told of each line before it runs. */
  announce?(place: Place): void;
}

export class PythonKit {
  readonly version: string;
  isBusy = false;
  private readonly empty: MemoryCopy;
  private prepared: { readonly hash: string; readonly memory: MemoryCopy; readonly usedMb: number } | undefined;

  constructor(
    private readonly python: Interpreter,
    kit: Files,
  ) {
    python.writeFiles('/kit', Object.entries(kit));
    this.version = (this.runOwn(START) as { version: string }).version;
    this.empty = python.copyMemory();
  }

  get preparedFor(): string | undefined {
    return this.prepared?.hash;
  }

  /** `minor` is the version of Python 3 that the code has to suit. */
  survey(entry: string, texts: Files, minor: number): PythonSurvey {
    this.python.restore(this.empty);
    const code = 'warnings.simplefilter("ignore"); in_page.wire.send(survey(**in_page.wire.receive()))';
    return this.runOwn(code, { entry, texts, minor, with_mistakes: true }) as PythonSurvey;
  }

  open(code: PythonCode, link: Link, { limits, imports, onEnd, announce }: PythonRun): RunningKit {
    const { python } = this;
    const { memory, usedMb } = this.prepare(code, imports);
    const memoryMb = (): number => python.usedMb - usedMb;
    this.isBusy = true;
    python.restore(memory);
    limitMemory(usedMb + limits.memoryMb + SPARE_MB);
    let isInterrupted = false;
    python.streams = {
      ...link,
      write(text) {
        if (text.startsWith('{"exit":')) throw new Exit((JSON.parse(text) as { exit: number }).exit);
        if (!announce || !text.startsWith('{"at":')) return link.write(text);
        const [file, line] = (JSON.parse(text) as { at: [string, number] }).at;
        announce({ file, line });
      },
      // Once is enough, and the kit then needs time to say where the player was.
      isInterrupted: () => !isInterrupted && (isInterrupted = link.isLate() || memoryMb() > limits.memoryMb),
    };
    if (announce) python.run(`in_page.announce_lines("${SOURCE}/")`);
    return {
      answer() {
        try {
          if (!python.run('in_page.answer()')) onEnd({ how: 'exited', code: 1, signal: null });
        } catch (error) {
          // Anything else is the browser's own stack, or Python's, giving way.
          onEnd({
            how: 'exited',
            ...(error instanceof Exit ? { code: error.status, signal: null } : { code: null, signal: 'SIGSEGV' }),
          });
        }
      },
      memoryMb,
      close: () => void (this.isBusy = false),
    };
  }

  private prepare(code: PythonCode, imports: readonly string[]): NonNullable<PythonKit['prepared']> {
    if (this.prepared?.hash === code.hash) return this.prepared;
    const { python } = this;
    const { entry, files, hash } = code;
    this.prepared = undefined;
    python.restore(this.empty);
    this.runOwn(`os.chdir("/"); shutil.rmtree("${BUILD}", ignore_errors=True)`);
    const precompile = [...files.keys()].filter((name) => name.endsWith('.py'));
    python.writeFiles(SOURCE, files);
    python.writeFiles(BUILD, [['kit.json', JSON.stringify({ entry, imports, precompile })]]);
    const isOwn = (name: string): boolean => precompile.some((file) => file.split(/\/|\.py$/).includes(name));
    const imported = code.imported.filter((name) => !isOwn(name));
    this.runOwn(`in_page.prepare_player("${BUILD}", in_page.wire.receive()["imported"])`, { imported });
    return (this.prepared = { hash, memory: python.copyMemory(), usedMb: python.usedMb });
  }

  /** Runs code of our own, which may read one message and send one. */
  private runOwn(code: string, message: object = {}): unknown {
    let [sent, printed] = ['', ''];
    this.python.streams = {
      read: () => JSON.stringify(message),
      write: (text) => (sent += text),
      print: (text) => (printed += text),
      isInterrupted: () => false,
    };
    if (!this.python.run(code)) throw new Error(`Python could not be prepared: ${printed.slice(-500)}`);
    return sent === '' ? undefined : JSON.parse(sent);
  }
}

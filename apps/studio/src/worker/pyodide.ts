// One Python interpreter, with its files, its standard streams and copies of its memory. Python is only ever called
// through its C interface, so that all of its state is in that memory.
import type { PythonParts } from './payload.js';

interface Device {
  read?(stream: unknown, buffer: Int8Array, offset: number, length: number): number;
  write?(stream: unknown, buffer: Int8Array, offset: number, length: number): number;
}

/** What is used of Emscripten's module. */
interface Module {
  readonly HEAPU8: Uint8Array;
  readonly FS: {
    readonly streams: unknown[];
    makedev(major: number, minor: number): number;
    registerDevice(id: number, device: Device): void;
    mkdev(path: string, id: number): void;
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array | string): void;
    close(stream: unknown): void;
    chdir(path: string): void;
  };
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _free(pointer: number): void;
  _sbrk(more: number): number;
  _emscripten_stack_get_current(): number;
  _emscripten_stack_get_end(): number;
  __emscripten_stack_restore(pointer: number): void;
}

interface Loaded {
  readonly _module: Module;
  setInterruptBuffer(buffer: object): void;
}

declare const ludusPyodide: {
  loadPyodide(settings: object): Promise<Loaded>;
  createPyodideModule: unknown;
  lock: object;
};

export interface Streams {
  /** All of the next message. */
  read(): string;
  write(text: string): void;
  print(text: string): void;
  /** Python asks every few steps. If so, it gets the signal of Ctrl-C. */
  isInterrupted(): boolean;
}

/** The parts of the memory that are in use, by where they begin. */
export type MemoryCopy = readonly (readonly [start: number, bytes: Uint8Array])[];

const SIGINT = 2;
const STEPS_BETWEEN_LOOKS = 8;
const HOME = 'https://python.invalid/';

let mostBytes = Infinity;
/** Python then raises a MemoryError, where the browser would end the whole page. */
export function limitMemory(megabytes: number): void {
  mostBytes = megabytes * 2 ** 20;
}

export async function startInterpreters(parts: PythonParts): Promise<() => Promise<Interpreter>> {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65_536 > mostBytes) throw new RangeError('Python may have no more memory.');
    return grow.call(this, pages);
  };
  const files: Record<string, () => Response> = {
    [`${HOME}pyodide.asm.wasm`]: () => new Response(parts.wasm, { headers: { 'content-type': 'application/wasm' } }),
    [`${HOME}python_stdlib.zip`]: () => new Response(parts.library),
  };
  Object.assign(globalThis, {
    fetch: async (address: unknown) =>
      files[String(address)]?.() ?? Promise.reject(new TypeError('There is no network here.')),
    // Pyodide takes a worker that has this for one in which it cannot load its parts.
    importScripts: undefined,
  });
  (0, eval)(parts.script);
  const { loadPyodide, createPyodideModule } = ludusPyodide;
  return async () =>
    new Interpreter(
      await loadPyodide({
        ...{ indexURL: HOME, createPyodideModule, jsglobals: {}, env: { PYTHONHASHSEED: '0', PYTHONINSPECT: '' } },
        lockFileContents: ludusPyodide.lock,
      }),
    );
}

export class Interpreter {
  streams: Streams | undefined;
  private readonly module: Module;
  private readonly stack: number;
  private unread = new Uint8Array();
  private descriptors = Infinity;

  constructor(loaded: Loaded) {
    const module = (this.module = loaded._module);
    this.stack = module._emscripten_stack_get_current();
    const writer = (name: 'write' | 'print'): Device => {
      const decoder = new TextDecoder();
      return {
        write: (_, buffer, offset, length) => {
          this.streams?.[name](decoder.decode(buffer.subarray(offset, offset + length), { stream: true }));
          return length;
        },
      };
    };
    const devices = [{ read: this.read.bind(this) }, writer('write'), writer('print')];
    for (const [descriptor, device] of devices.entries()) {
      const id = module.FS.makedev(200, descriptor);
      module.FS.registerDevice(id, device);
      module.FS.mkdev(`/dev/ludus${descriptor}`, id);
      this.run(`import os; os.dup2(os.open("/dev/ludus${descriptor}", os.O_RDWR), ${descriptor})`);
    }
    let steps = 0;
    const signal = (): number => (++steps % STEPS_BETWEEN_LOOKS === 0 && this.streams?.isInterrupted() ? SIGINT : 0);
    // A page on the disk can share no memory with its workers, so this stands in for the buffer that Pyodide reads.
    loaded.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set: () => undefined }));
  }

  get usedMb(): number {
    return this.module._sbrk(0) / 2 ** 20;
  }

  /** False if the code raised an exception. What a stream throws passes through, and then a copy has to be restored. */
  run(code: string): boolean {
    const pointer = this.module.stringToNewUTF8(code);
    const status = this.module._PyRun_SimpleString(pointer);
    this.module._free(pointer);
    return status === 0;
  }

  writeFiles(folder: string, files: Iterable<readonly [string, Uint8Array | string]>): void {
    for (const [name, content] of files) {
      this.module.FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ''));
      this.module.FS.writeFile(`${folder}/${name}`, content);
    }
  }

  /** It leaves out the stack, which is empty between calls and is most of the memory. */
  copyMemory(): MemoryCopy {
    const { HEAPU8, FS } = this.module;
    this.descriptors = Math.min(this.descriptors, FS.streams.length);
    const parts = [
      [0, this.module._emscripten_stack_get_end()],
      [this.stack, this.module._sbrk(0)],
    ] as const;
    return parts.map(([start, end]) => [start, HEAPU8.slice(start, end)]);
  }

  restore(copy: MemoryCopy): void {
    const { HEAPU8, FS } = this.module;
    for (const [start, bytes] of copy) HEAPU8.set(bytes, start);
    this.module.__emscripten_stack_restore(this.stack);
    for (const stream of FS.streams.slice(this.descriptors)) if (stream) FS.close(stream);
    this.unread = new Uint8Array();
  }

  private read(_stream: unknown, buffer: Int8Array, offset: number, length: number): number {
    if (this.unread.length === 0) this.unread = new TextEncoder().encode(`${this.streams?.read() ?? ''}\n`);
    const part = this.unread.subarray(0, length);
    buffer.set(part, offset);
    this.unread = this.unread.subarray(part.length);
    return part.length;
  }
}

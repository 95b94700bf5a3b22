import path from 'node:path';
import ts from 'typescript';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  types: ['node'],
  skipLibCheck: true,
};

/** Compiles texts as if they lay at these paths in a checkout, where the libraries that they import are found. */
export function compile(checkout: string, files: Record<string, string>): ts.Program {
  const texts = new Map(Object.entries(files).map(([file, text]) => [path.resolve(checkout, file), text]));
  const host = ts.createCompilerHost(OPTIONS);
  host.getCurrentDirectory = () => checkout;
  host.readFile = (file) => texts.get(path.resolve(file)) ?? ts.sys.readFile(file);
  host.fileExists = (file) => texts.has(path.resolve(file)) || ts.sys.fileExists(file);
  host.directoryExists = undefined;
  return ts.createProgram([...texts.keys()], OPTIONS, host);
}

export function sourceOf(program: ts.Program, file: string): ts.SourceFile {
  const source = program.getSourceFile(file);
  if (!source) throw new Error(`${file} was not compiled.`);
  return source;
}

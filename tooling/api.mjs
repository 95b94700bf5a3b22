// Writes each package's public API to its api.md, from the built declarations: what it exports, and the types of its
// own that those mention. With `--check` it writes nothing, and fails if a report is out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { packagesOf } from './checkout.mjs';

const packages = packagesOf('.');

const program = ts.createProgram(
  packages.flatMap(({ entries }) => entries.map(({ types }) => types)),
  { module: ts.ModuleKind.NodeNext, types: [], lib: ['lib.es2023.d.ts'] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const byName = (a, b) => Number(a.name > b.name) - Number(a.name < b.name);

/** The top-level declarations of a symbol that lie in this package. */
function ownDeclarations(symbol, folder) {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => node.parent && ts.isSourceFile(node.parent))
    .filter((node) => path.resolve(node.parent.fileName).startsWith(path.resolve(folder, 'dist') + path.sep));
}

function print(node) {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.parent)
    .replace(/^(export )?(declare )?/, '')
    .replace(/^ +(private (?!constructor)|#private).*\n/gm, '');
}

function report({ folder, name, commands, entries }) {
  const sections = Object.keys(commands).map((command) => `Command: \`${command}\``);
  const reached = new Set();
  for (const { specifier, types: file } of entries) {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`${file} is missing. Run: npm run build`);
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(source)).sort(byName);
    for (const symbol of exported) reached.add(resolved(symbol));
    sections.push(`## ${specifier}`, exported.map((symbol) => `- ${symbol.name}`).join('\n'));
  }
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) reached.add(resolved(symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of reached) ownDeclarations(symbol, folder).forEach(visit);
  const declarations = [...reached].sort(byName).flatMap((symbol) => ownDeclarations(symbol, folder).map(print));
  if (declarations.length > 0) sections.push('## Declarations', `\`\`\`ts\n${declarations.join('\n\n')}\n\`\`\``);
  return `${[`# The public API of ${name}`, 'Written by `npm run api`. Do not edit it.', ...sections].join('\n\n')}\n`;
}

for (const one of packages) {
  const file = path.join(one.folder, 'api.md');
  const text = report(one);
  if (existsSync(file) && readFileSync(file, 'utf8').replaceAll('\r\n', '\n') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`The public API of ${one.name} is not as in ${file}. If that is intended, run: npm run api`);
    process.exitCode = 1;
  } else {
    writeFileSync(file, text);
    console.log(`Renewed ${file}`);
  }
}

import ts from 'typescript';
import { compile, sourceOf } from './compile.js';
import type { Declarations } from './declarations.js';

export interface Export {
  readonly specifier: string;
  readonly name: string;
  /** A class is exported as both. */
  readonly kind: 'value' | 'type';
  readonly isClass: boolean;
  /** How many type parameters have no default. */
  readonly parameters: number;
}

export const describeExport = ({ specifier, name, kind }: Export): string => `${specifier} ${name} (${kind})`;

export function exportsOf(checkout: string, { entries, files }: Declarations): Export[] {
  const program = compile(checkout, files);
  const checker = program.getTypeChecker();
  return Object.entries(entries).flatMap(([specifier, file]) => {
    const module = checker.getSymbolAtLocation(sourceOf(program, file)) as ts.Symbol;
    return checker.getExportsOfModule(module).flatMap((symbol) => {
      const { flags, declarations = [] } =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const parameters = declarations
        .flatMap((node) => (node as ts.InterfaceDeclaration).typeParameters ?? [])
        .filter((parameter) => !parameter.default).length;
      const one = { specifier, name: symbol.name, isClass: (flags & ts.SymbolFlags.Class) !== 0, parameters };
      const kinds: Export['kind'][] = [];
      if (checker.getTypeOfSymbol(module).getProperty(symbol.name)) kinds.push('value');
      if (flags & ts.SymbolFlags.Type) kinds.push('type');
      return kinds.map((kind) => ({ ...one, kind }));
    });
  });
}

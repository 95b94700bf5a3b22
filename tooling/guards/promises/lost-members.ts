// To the compiler, a type without an optional member, a last parameter or one of its choices is as good as one with it.
import type ts from 'typescript';

const isReleased = (symbol?: ts.Symbol): boolean =>
  symbol?.declarations?.some((node) => node.getSourceFile().fileName.endsWith('.released.d.ts')) ?? false;
const signaturesOf = (type: ts.Type): ts.Signature[] => [...type.getCallSignatures(), ...type.getConstructSignatures()];
const typeArgumentsOf = (type: ts.Type): readonly ts.Type[] => (type as ts.TypeReference).typeArguments ?? [];

/** Walks a released type beside today's, and gives the way to each thing that is gone: `(settings).seed`. */
export function lostMembers(checker: ts.TypeChecker, releasedRoot: ts.Type, todayRoot: ts.Type): string[] {
  const seen = new Set<ts.Type>();
  const lost: string[] = [];

  /** Within a generic function each version has its own `T`, so a choice with no match proves nothing. */
  function walk(releasedType: ts.Type, todayType: ts.Type, way: string, isGeneric: boolean): void {
    const [released, today] = [releasedType.getNonNullableType(), todayType.getNonNullableType()];
    if (released === today || seen.has(released)) return;
    seen.add(released);

    if (released.isUnion()) {
      const choices = today.isUnion() ? today.types : [today];
      for (const old of released.types) {
        const isLike = (one: ts.Type) => checker.isTypeAssignableTo(one, old) || checker.isTypeAssignableTo(old, one);
        const [match, another] = choices.filter(isLike);
        if (match && !another) walk(old, match, way, isGeneric);
        if (!match && !isGeneric) lost.push(`${way} as ${checker.typeToString(old)}`);
      }
      return;
    }

    const follow = (old: ts.Symbol, now: ts.Symbol | undefined, step: string, generic = isGeneric): void => {
      if (now) walk(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), way + step, generic);
      else lost.push(way + step);
    };
    for (const member of released.getProperties().filter(isReleased))
      follow(member, today.getProperty(member.name), `.${member.name}`);
    for (const [index, old] of signaturesOf(released).entries()) {
      const now = signaturesOf(today)[index];
      if (!now || !isReleased(released.symbol)) continue;
      const generic = isGeneric || old.typeParameters !== undefined;
      for (const [at, parameter] of old.parameters.entries())
        follow(parameter, now.parameters[at], `(${parameter.name})`, generic);
      walk(old.getReturnType(), now.getReturnType(), `${way}()`, generic);
    }
    // Arrays, promises and maps hold our types.
    if (released.symbol !== today.symbol) return;
    for (const [index, old] of typeArgumentsOf(released).entries())
      walk(old, typeArgumentsOf(today)[index] ?? old, `${way}[]`, isGeneric);
  }

  walk(releasedRoot, todayRoot, '', false);
  return lost;
}

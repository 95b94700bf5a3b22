// The kit for TypeScript and JavaScript, for a host that has no Node.
export { parse, type AnyNode, type Program } from '#acorn';
export { playerIn } from './exports.js';
export { Insertions } from './insertions.js';
export { Inspection, type Bundle, type Origin, type Rewritten } from './inspection.js';
export { childrenOf, isDirective, STEPS } from './instrument.js';
export { ScriptKit, type NumberedRequest } from './kit.js';
export { createChance } from './random.js';
export { studentFrame } from './stack.js';
export type { Frame } from './steps.js';

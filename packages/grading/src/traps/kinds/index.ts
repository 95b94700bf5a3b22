import type { Finder } from '../inquiry.js';
import { negativeRemainder, removeByIndex, wrongDivision } from './arithmetic.js';
import { bestNotUpdated } from './best-so-far.js';
import { alwaysTrue, assignmentInCondition, fallThrough, inOnArray, straySemicolon } from './conditions.js';
import { notACopy, storedWhileChanging } from './copies.js';
import { reusedCounter, wrongCounter } from './counters.js';
import { defaultSort } from './default-sort.js';
import { endlessLoop, skippedStep } from './endless-loop.js';
import { keptCollection, mutableDefault } from './kept-state.js';
import { changedWhileLooping, earlyReturn, firstTryReturned, forInIndex } from './loop-bodies.js';
import { lateMarking, neverMarked } from './marking.js';
import { hiddenVariable, missingSelf, unboundLocal } from './missing-global.js';
import { callbackWithoutReturn, droppedRecursion, missingReturn } from './missing-return.js';
import { emptyEquals, lookUpByIdentity, objectAsKey, objectComparison, setOfFreshObjects } from './object-identity.js';
import { noBaseCase } from './recursion.js';
import { discardedResult, noneResult, notCalled } from './results.js';
import { sharedRows } from './shared-rows.js';
import { stringIdentity, stringIs } from './string-identity.js';

export const FINDERS: readonly Finder[] = [
  ...[negativeRemainder, removeByIndex, wrongDivision],
  ...[alwaysTrue, assignmentInCondition, fallThrough, inOnArray, straySemicolon],
  ...[notACopy, storedWhileChanging, sharedRows],
  ...[reusedCounter, wrongCounter, endlessLoop, skippedStep, noBaseCase],
  ...[keptCollection, mutableDefault],
  ...[bestNotUpdated, changedWhileLooping, earlyReturn, firstTryReturned, forInIndex],
  ...[lateMarking, neverMarked],
  ...[hiddenVariable, missingSelf, unboundLocal],
  ...[callbackWithoutReturn, droppedRecursion, missingReturn],
  ...[emptyEquals, lookUpByIdentity, objectAsKey, objectComparison, setOfFreshObjects, stringIdentity, stringIs],
  ...[discardedResult, noneResult, notCalled, defaultSort],
];

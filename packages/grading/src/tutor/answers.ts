// Wrong answers to a question.
import { answerFacts, fitAnswers, type Answered } from '@ludus/core/tutor';
import { diagnose } from './diagnose.js';
import type { Findings, Inquiry } from './inquiry.js';

export async function examineAnswers(inquiry: Inquiry, question: string): Promise<Findings> {
  const { game } = inquiry.context.syllabus;
  const answers = inquiry.cases.flatMap(({ made, result: { failure, answer } }): Answered[] => {
    const given = failure ? failure.question?.answer : answer;
    const isAnswer = made.kind === 'question' && made.question === question && given !== undefined;
    return isAnswer ? [{ made, answer: given, passed: !failure }] : [];
  });
  const traps = await inquiry.source.traps({ kind: 'wrong-answer' }, [question]);
  const diagnosis = diagnose(inquiry, fitAnswers(game, answers), traps);
  return { diagnosis, facts: answerFacts(game, answers) };
}

// Wrong answers to a question.
import { answerFacts, fitAnswers, soleFit, type Answered } from '@ludus/core/tutor';
import { diagnose } from './diagnose.js';
import type { Findings, Inquiry } from './inquiry.js';

export async function examineAnswers(inquiry: Inquiry, question: string): Promise<Findings> {
  const { game } = inquiry.context.syllabus;
  const answers = answersTo(inquiry, question);
  const fits = fitAnswers(game, answers);
  // Two functions often share their code, so a loose fit gives way to an exact one for the other.
  const isBettered =
    soleFit(fits)?.mistake.isLoose &&
    Object.keys(game.schemas.questions).some((other) => {
      const fit = other === question ? undefined : soleFit(fitAnswers(game, answersTo(inquiry, other)));
      return fit && !fit.mistake.isLoose;
    });
  const traps = await inquiry.source.traps({ kind: 'wrong-answer' }, [question]);
  return { diagnosis: diagnose(inquiry, isBettered ? [] : fits, traps), facts: answerFacts(game, answers) };
}

function answersTo({ cases }: Inquiry, question: string): Answered[] {
  return cases.flatMap(({ made, result: { failure, answer } }): Answered[] => {
    const given = failure ? failure.question?.answer : answer;
    const isAnswer = made.kind === 'question' && made.question === question && given !== undefined;
    return isAnswer ? [{ made, answer: given, passed: !failure }] : [];
  });
}

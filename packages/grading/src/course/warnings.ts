import type { CourseGame, CourseStage } from '../check/course-game.js';
import { surveyStage } from '../check/survey.js';
import { caseFilesIn } from './course-file.js';
import { NO_FILES } from './course-folder.js';
import { strayStarters } from './starter-files.js';

/** What the course has that does nothing at these stages. What would keep work from being graded is thrown. */
export async function courseWarnings(
  syllabus: CourseGame,
  stages: readonly CourseStage[] = syllabus.stages,
): Promise<string[]> {
  const { course, folder = NO_FILES } = syllabus;
  const warnings = strayStarters(folder);
  for (const { stage, name, text } of caseFilesIn(folder)) {
    if (stage === undefined)
      warnings.push(`${name} is not used. A file of cases is named after its stage, as stage-1.yaml is.`);
    else if (text.replace(/#.*/g, '').trim() === '') warnings.push(`${name} has no cases in it.`);
    else if (!syllabus.stages.some(({ number }) => number === stage))
      warnings.push(`${name} is not used, since the course has no stage ${stage}.`);
  }
  for (const stage of stages) {
    const { options, opponent } = course.stages.get(stage.number) ?? {};
    const { only, weights, written, limits, rules } = stage;
    // Making the cases takes time, which a stage that the course leaves alone need not cost.
    if ([options, opponent, stage.opponent, only, weights, written, limits, rules].some(Boolean))
      warnings.push(...(await surveyStage(syllabus, stage)).warnings);
  }
  return warnings;
}

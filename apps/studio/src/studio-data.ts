// What the page shows of a course, for one language.
import path from 'node:path';
import { typeModel } from '@ludus/core/codegen';
import { practiceCases, type CourseGame, type CourseStage } from '@ludus/grading/check';
import { courseFiles, handoutArticles, studentProject, type StudentProject } from '@ludus/grading/pack';
import { decodeText, hashSource, type PlayerFiles } from '@ludus/runner';
import { handoutDrawing } from '@ludus/viewer';
import type { Files } from './project.js';
import type { StageFacts, StudioData } from './wire.js';

const PICTURES = new Map(
  Object.entries({ '.png': 'png', '.jpg': 'jpeg', '.jpeg': 'jpeg', '.gif': 'gif', '.webp': 'webp', '.svg': 'svg+xml' }),
);

export interface Contents {
  readonly data: StudioData;
  readonly project: StudentProject;
}

/** `language` is as typed after `--lang`. */
export async function studioContents(syllabus: CourseGame, language: string, version: string): Promise<Contents> {
  const { course, game, gamePackage, stages } = syllabus;
  const project = await studentProject(syllabus, language, 'ludus');
  const { playerFile, editable, provided, support } = project;
  const articles = await handoutArticles(project, handoutDrawing(gamePackage));
  const isTypes = (name: string): boolean =>
    new RegExp(`^(${moduleOf(game.name)}\\.py|ludus/\\w+/\\w+\\.java)$|\\.d\\.ts$`).test(name);
  const tables = await Promise.all(stages.map((stage) => tableOf(syllabus, stage)));
  const data: StudioData = {
    project: {
      key: [game.name, gamePackage.track ?? 'player', project.language].join('/'),
      game: game.name,
      types: typeModel(game.schemas),
      language: project.language,
      playerFile,
      starter: textsOf(editable),
      given: textsOf(new Map([...provided, ...[...support].filter(([name]) => isTypes(name))])),
    },
    title: course.title ?? game.title,
    version,
    edition: hashSource([
      ...(await courseFiles(syllabus)),
      [`${version} ${gamePackage.version}`, new Uint8Array()],
    ]).slice(0, 6),
    game: {
      ...{ title: game.title, notation: game.notation, playerCounts: game.playerCounts },
      hasPlayer: gamePackage.track !== 'engine',
      hasScaledBot: game.scaledBot !== undefined,
    },
    stages: stages.map(({ number, stage, settings }, index) => ({
      table: tables[index],
      ...{ number, title: stage.title, points: settings.points },
      handout: articles.find((article) => article.stage === number)?.name,
    })),
    handouts: articles.map(({ name, title, html }) => ({ name, title, html: withFiles(html, name, support) })),
  };
  return { data, project };
}

/** From the middle, since a stage's first and last cases are often special. */
async function tableOf(syllabus: CourseGame, stage: CourseStage): Promise<StageFacts['table']> {
  for await (const { made } of practiceCases(syllabus, stage, Math.ceil(stage.settings.cases / 2) || 1))
    if (made.kind === 'match')
      return { players: made.players, options: { ...stage.settings.options, ...made.options } };
  return undefined;
}

/** Those that are text, with plain line endings. */
export function textsOf(files: PlayerFiles): Files {
  const texts = [...files].map(([name, content]) => [name, decodeText(content).replace(/\r\n?/g, '\n')] as const);
  return Object.fromEntries(texts.filter(([, text]) => !text.includes('\0')));
}

function moduleOf(game: string): string {
  return game.replace(/\W/g, '_');
}

/** The page has no files beside it, so it holds the pictures and whatever else a handout links to. */
function withFiles(html: string, handout: string, files: PlayerFiles): string {
  return html.replace(/(<img src|<a href)="(?![a-z]+:|#)([^"]*)"/gi, (whole, start: string, source: string) => {
    const address = source.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
    const name = path.posix.join(
      'handouts',
      path.posix.dirname(handout),
      decodeURIComponent(address.replace(/%(?![\da-f]{2})/gi, '%25')),
    );
    const [content, type] = [files.get(name), PICTURES.get(path.extname(name).toLowerCase())];
    if (start.endsWith('src'))
      return `${start}="data:${content && type ? `image/${type};base64,${Buffer.from(content).toString('base64')}` : ','}"`;
    if (!content || /\.(html|md)$/i.test(name)) return whole;
    const saved = path.posix.basename(name).replace(/[^\w.-]/g, '_');
    return `<a download="${saved}" href="data:application/octet-stream;base64,${Buffer.from(content).toString('base64')}"`;
  });
}

// Which handouts a course has, and the text that each is made from.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Game } from '@ludus/core';
import { typeModel } from '@ludus/core/codegen';
import { loadGame } from '../../games.js';
import type { GamePackage } from '../../portable/types.js';
import { engineHandouts } from '../engine/handouts.js';
import { outlineOf } from '../engine/outline.js';
import { usualStages, type HandoutText, type ProjectCourse, type ProjectStage } from '../project-course.js';
import { questionsAsked } from '../sample-cases.js';
import { generatedHandout } from './generated.js';

export const LAB_SHEET = 'lab.md';
const OF_A_STAGE = /^stage-.*\.md$/;

export interface HandoutSource extends HandoutText {
  readonly from: 'course' | 'game' | 'ludus';
  readonly stage?: ProjectStage;
  /** It is about one of the game's stages, which the course need not have. Students get it only if a handout links to it. */
  readonly isBackground?: boolean;
}

export function isMarkdown(name: string): boolean {
  return /\.md$/i.test(name);
}

export function backgroundName({ stage, origin }: ProjectStage): string {
  return `background-${stage.id ?? origin}.md`;
}

/** The pictures and other files that go with a game's handouts. */
export function gameHandoutFiles(gamePackage: GamePackage): Map<string, Buffer> {
  return new Map([...readHandouts(gamePackage)].filter(([name]) => !isMarkdown(name)));
}

/** By the name that students see, in the order in which they are read. */
export async function handoutSources(course: ProjectCourse): Promise<Map<string, HandoutSource>> {
  const { gamePackage, game, stages, handouts: own = new Map<string, HandoutText>() } = course;
  const given = new Map<string, HandoutSource>();
  for (const [name, content] of readHandouts(gamePackage))
    if (isMarkdown(name))
      given.set(name, { text: content.toString(), place: `${gamePackage.packageName}/handouts/${name}`, from: 'game' });
  const players = await playersGame(gamePackage);
  const engine = gamePackage.track === 'engine' ? engineHandouts(outlineOf(game)) : undefined;

  function ofStage(projectStage: ProjectStage): HandoutSource {
    const { origin, stage } = projectStage;
    const { id = '' } = stage;
    // The engine track starts with a stage of the players' track, which need not be the first there.
    const shared = Math.max(1, players.stages.findIndex((one) => one.id === id) + 1);
    const ours = origin !== undefined && engine && Object.hasOwn(engine, id) ? engine[id] : undefined;
    const isExtra = game.extraStages?.some((one) => one.makeCase === stage.makeCase) ?? false;
    const name = origin === undefined ? isExtra && `stage-${id}.md` : `stage-${engine ? shared : origin}.md`;
    const found = ours === undefined && name ? given.get(name) : undefined;
    if (found) return { ...found, stage: projectStage };
    const reading = given.has(`${id}.md`) ? `${id}.md` : undefined;
    const text = ours ?? generatedHandout(typeModel(game.schemas), questionsAsked(course, projectStage), reading);
    return { text, place: `The handout for ${stage.title}`, from: 'ludus', stage: projectStage };
  }

  const hasLab = stages.some(({ origin }) => origin === 1);
  const others = [...given].filter(([name]) => !OF_A_STAGE.test(name) && (name !== LAB_SHEET || hasLab));
  const sources = new Map<string, HandoutSource>([
    ...others.filter(([name]) => name === 'rules.md'),
    ...stages.map((stage) => [`stage-${stage.number}.md`, ofStage(stage)] as const),
    ...usualStages(game, course.options).map(
      (stage) => [backgroundName(stage), { ...ofStage(stage), isBackground: true }] as const,
    ),
    ...others,
  ]);
  for (const [name, text] of own) sources.set(name, { ...sources.get(name), ...text, from: 'course' });
  return sources;
}

export function playersGame(gamePackage: GamePackage): Promise<Game> {
  return loadGame({ ...gamePackage, track: 'player' });
}

function readHandouts({ directory }: GamePackage): Map<string, Buffer> {
  const folder = path.join(directory, 'handouts');
  const files = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }).filter((item) => item.isFile()) : [];
  const names = files.map(({ name }) => name).sort();
  return new Map(names.map((name) => [name, readFileSync(path.join(folder, name))]));
}

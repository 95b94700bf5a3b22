import { botOfStage, BOT_NAMES, listOf, readOptions } from '@ludus/core';
import type { CourseStage, CourseGame } from '../check/course-game.js';
import { COURSE_VERSION } from './course.js';

const WIDTH = 100;

/** A course file that changes nothing until a line is uncommented. Prose has `##`, and settings have `#`. */
export function courseTemplate({ course, game, stages }: CourseGame, namesGame: boolean): string {
  const { limits } = course;
  const options = Object.entries(game.options as Record<string, { readonly description?: string }>).flatMap(
    ([key, option]) => {
      const [, meaning, fallback] = /^(.*) Default: (\S+)\.$/s.exec(option.description ?? '') ?? [];
      // Some defaults are only described, and cannot be typed.
      return meaning === undefined || fallback === undefined || !readOptions(game.options, { [key]: fallback }).ok
        ? prose(`${key}: ${option.description ?? ''}`, '  ')
        : [...prose(meaning, '  '), `  # ${key}: ${scalar(fallback)}`];
    },
  );
  const resources = Object.entries(game.resources ?? {}).flatMap(([key, { description }]) =>
    prose(`${key}: ${description} To use your own, give the path of a file, from this folder.`, '  '),
  );
  return `## The settings of a ${game.title} course. "ludus check" and "ludus grade" both read them.
## To change a setting, remove the "# " in front of it. The values shown are the defaults,
## except for the examples: title, timezone, imports, runtimes, due, assignment, and all below the stages.
version: ${COURSE_VERSION}
${namesGame ? '' : '# '}game: ${game.name}

## Shown on the feedback pages and the class report.
# title: ${scalar(`${game.title} project`)}

## Due dates, and times in a download that name no zone, are on this clock. Due dates need it.
# timezone: America/New_York

limits:
  ## Milliseconds for one move or one answer.
  # moveMs: ${limits.moveMs}
  ## For all of a player's moves in one match.
  # matchMs: ${limits.matchMs}
  ## For loading and init.
  # startMs: ${limits.startMs}
  ## For all the cases of one stage, opponents included.
  # stageMs: ${course.stageMs}
  ## Megabytes, on top of what the language needs for itself.
  # memoryMb: ${limits.memoryMb}
  # processes: ${limits.processes}

## What a player may import, beyond its own files, the standard library and the game's types.
# imports: [numpy]

## The versions that you teach. "ludus check" tells a student whose code needs a newer one.
# runtimes: { python: "3.11", java: 17 }

## Whether a submission may name a command of its own to be run by.
# commands: ${course.commands}

## How much a student is told of a mistake: the symptom, its cause too, or the line as well.
# tutor: line

## Beside this file, the folders handouts, starter, cases, hidden and stages make the course your own.
## "ludus course eject" copies ours there to edit, and "ludus course check" tries the whole course.
## It grades the players that "solution: [./my-solution]" names. Files in starter are put back at
## grading, but for the player's own and those that "editable: [board.py]" names.

## A stage earns all its points when the share fullCredit of its cases pass, and none at noCredit.
## Between the two, points rise evenly. The opponent is ${listOf(BOT_NAMES, 'or')}.
## A due date without a time is the end of that day. The assignment is the stage's name in your LMS.
## A stage may also have these, which docs/own-course.md explains:
##   skip: true                 use: ./stages/mine.ts       title: A new name
##   only: [PART]               weights: { PART: 1 }        limits: { moveMs: 500 }
##   teams: true                forbid: [heapq]             recursive: [FUNCTION]
##   opponent: ./old-winner
stages:
${stages.flatMap(stageLines).join('\n')}

## Without these, late work is noted and costs nothing.
late:
  ## The share of the points earned that each started day costs, and the most that days can cost.
  # perDay: 10%
  # maxPenalty: 50%
  ## Work that is later than this earns nothing.
  # maxDays: 7
  ## Work that is no later than this is on time.
  # graceMinutes: 15
  ## Late days that cost nothing, for each student over the term.
  # slipDays: 3
  ## If your LMS takes lateness off, write "by: lms" and leave out the costs above.
  # by: ludus

## Sections whose work is due on another day: in further days, or as a date for one stage.
sections:
  # example-section: 1 day

## Which of a student's hand-ins counts: latest or best. Any beyond the limit are ignored.
attempts:
  # counts: best
  # limit: 3

## A resubmission, within so many days of the due date, wins back this share of what it gains.
winBack:
  # share: 50%
  # days: 14

## Points that people give, with "ludus mark". A stage may have a rubric of its own.
rubric:
  # Design: 5
  # Style: { points: 5, about: "Clear names, and short functions." }

marking:
  ## The work is shared out evenly. To share it by section, write { example-marker-1: [A, B] }.
  # markers: [example-marker-1, example-marker-2]
  # anonymous: true

## By a student's id, login or email. Leave these out of the copy that students get.
extensions:
  ## For every stage:
  # example-id-1: 2 days
  ## For one stage, in days or as a new date:
  # example-id-2: { 1: 3 days }

## Stages that do not count for a student.
excused:
  # example-id-3: [2, 3]

## Students who have left, if the roster still has them.
# dropped: [example-id-4]

## The game's options, for every stage that does not set its own.
${[`${game.name}:`, ...options, ...resources].join('\n')}
`;
}

function stageLines({ number, stage, settings }: CourseStage): string[] {
  const percent = (share: number): string => `${Number((share * 100).toFixed(6))}%`;
  const options = Object.entries(settings.options).map(([key, value]) => `${key}: ${scalar(value)}`);
  const lines = [
    `due: ${new Date(Date.UTC(2030, 0, 14 * number)).toISOString().slice(0, 10)} 23:59`,
    `assignment: Project ${number}`,
    `points: ${settings.points}`,
    `cases: ${settings.cases}`,
    `fullCredit: ${percent(settings.fullCredit)}`,
    `noCredit: ${percent(settings.noCredit)}`,
    `opponent: ${botOfStage(settings)}`,
    ...(options.length > 0 ? [`options: { ${options.join(', ')} }`] : []),
  ];
  return [
    ...prose(`${stage.title}${stage.id === undefined ? '' : ` (use: ${stage.id})`}: ${stage.goal}`, '  '),
    `  ${number}:`,
    ...lines.map((line) => `    # ${line}`),
  ];
}

function prose(text: string, indent: string): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent.length - 4}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => `${indent}## ${line}`);
}

function scalar(text: string): string {
  return /^\w[\w ./-]*$/.test(text) ? text : JSON.stringify(text);
}

import { className, snakeCase } from '../../portable/dialects/python.js';
import { pythonStub as stub, pythonStubs } from '../stubs/python.js';
import { ABOUT, type Outline } from './outline.js';

export function pythonStarter({ game, first, types, heading }: Outline): string {
  const call = (head: string, about: string, answer: string, later = answer): string => `def ${head}:
    """${about}"""
    referee = Referee(start)
    answers = [${answer}]
    for move in moves:
        referee.play(move)
        answers.append(${later})
    return answers`;
  const judge = (index: string): string => `[referee.is_legal(tried) for tried in tries[${index}]]`;
  const given = 'start: Start, moves: list[Move]';
  const stubs = first.map(pythonStubs.stub);
  return `"""${heading}"""

from __future__ import annotations

from ${snakeCase(game.name)} import ${types.map(className).join(', ')}

# ---- Stage 1 ----


${stubs.join('\n\n\n')}


# ---- Stages 2, 3 and 4 ----


class Referee:
    """${ABOUT.referee}"""

${stub('__init__(self, start: Start) -> None', ABOUT.start, '    ')}

${stub('play(self, move: Move) -> None', ABOUT.play, '    ')}

${stub('position(self) -> Position', ABOUT.position, '    ')}

${stub('is_legal(self, move: Move) -> bool', ABOUT.isLegal, '    ')}

${stub('status(self) -> Status', ABOUT.status, '    ')}


# ---- ${ABOUT.calls} ----


${call(`positions(${given}) -> list[Position]`, ABOUT.positions, 'referee.position()')}


${call(`verdicts(${given}, tries: list[list[Move]]) -> list[list[bool]]`, ABOUT.verdicts, judge('0'), judge('len(answers)'))}


${call(`statuses(${given}) -> list[Status]`, ABOUT.statuses, 'referee.status()')}
`;
}

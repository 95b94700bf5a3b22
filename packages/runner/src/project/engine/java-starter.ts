import { packageOf } from '../../portable/dialects/java-names.js';
import { javaStub as stub, javaStubs, MEMBER } from '../stubs/java.js';
import { ABOUT, type Outline } from './outline.js';

const INNER = MEMBER + MEMBER;

export function javaStarter({ game, first, heading }: Outline): string {
  const call = (type: string, name: string, about: string, answer: string, more = ''): string => `    /** ${about} */
    public List<${type}> ${name}(Start start, List<Move> moves${more}) {
        Referee referee = new Referee(start);
        List<${type}> answers = new ArrayList<>();
        answers.add(${answer.replace('answers.size()', '0')});
        for (Move move : moves) {
            referee.play(move);
            answers.add(${answer});
        }
        return answers;
    }`;
  const stubs = first.map(javaStubs.stub);
  const judge = 'tries.get(answers.size()).stream().map(referee::isLegal).toList()';
  return `// ${heading}
import java.util.*;
import ${packageOf(game.name)}.*;

public class Player {
    // ---- Stage 1 ----

${stubs.join('\n\n')}

    // ---- Stages 2, 3 and 4 ----

    /** ${ABOUT.referee} */
    class Referee {
${stub('Referee(Start start)', ABOUT.start, INNER)}

${stub('void play(Move move)', ABOUT.play, INNER)}

${stub('Position position()', ABOUT.position, INNER)}

${stub('boolean isLegal(Move move)', ABOUT.isLegal, INNER)}

${stub('Status status()', ABOUT.status, INNER)}
    }

    // ---- ${ABOUT.calls} ----

${call('Position', 'positions', ABOUT.positions, 'referee.position()')}

${call('List<Boolean>', 'verdicts', ABOUT.verdicts, judge, ', List<List<Move>> tries')}

${call('Status', 'statuses', ABOUT.statuses, 'referee.status()')}
}
`;
}

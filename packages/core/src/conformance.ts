import { unwrap } from './checked.js';
import type { Game, GameTypes } from './game.js';
import { playMatch } from './match/match.js';
import type { OptionText } from './options.js';
import { BOT_NAMES, type BotName } from './player.js';
import { checkPlayout, ensure, sameJson } from './playout.js';
import { parseReplay, playBack, type Replay } from './match/replay.js';
import { loadResources, textsOf } from './resources.js';
import { readAnswer } from './schemas.js';
import { checkRuleCases, checkSolvers } from './tutor/check-tutor.js';
import { typeModel } from './codegen/type-model.js';

export interface ConformanceSettings {
  /** Random games at each number of players. The default is 10. */
  readonly playouts?: number;
  /** The option sets to try. The default is the game's defaults. */
  readonly variants?: readonly OptionText[];
  /** Options that keep matches between the reference bots short. */
  readonly botOptions?: OptionText;
}

export interface ConformanceCheck {
  readonly name: string;
  /** Throws, naming the seed, if the game breaks the contract. */
  run(): Promise<void>;
}

/**
 * What every game has to pass, in any test framework:
 * `for (const check of conformanceChecks(game)) test(check.name, check.run);`
 */
export function conformanceChecks<T extends GameTypes>(
  game: Game<T>,
  settings: ConformanceSettings = {},
): ConformanceCheck[] {
  const { playouts = 10, variants = [{}], botOptions = {} } = settings;
  return [
    { name: 'describes itself, in types that every language can express', run: async () => checkDescription(game) },
    ...game.playerCounts.flatMap((players) => [
      ...variants.map((options) => ({
        name: `random games for ${players} keep the contract, with options ${JSON.stringify(options)}`,
        async run(): Promise<void> {
          const resources = textsOf(await loadResources(game));
          for (let i = 0; i < playouts; i++)
            checkPlayout(game, { players, seed: `conformance-${i}`, options, resources });
        },
      })),
      {
        name: `the bots play legal, repeatable games for ${players}, which load as replays`,
        run: () => checkBots(game, players, botOptions),
      },
    ]),
    { name: 'the stages make repeatable cases, and accept their own answers', run: () => checkStages(game) },
    {
      name: "the set positions can be played, and the tutor's mistakes told apart",
      run: () => checkTutor(game as Game),
    },
  ];
}

async function checkTutor(game: Game): Promise<void> {
  const resources = textsOf(await loadResources(game));
  checkRuleCases(game, resources);
  checkSolvers(game, resources);
}

function checkDescription<T extends GameTypes>(game: Game<T>): void {
  ensure(/^[a-z][a-z0-9]*$/.test(game.name), 'the name has to be lower-case letters and digits');
  ensure(game.stages.length > 0, 'there has to be a stage');
  const ids = game.stages.flatMap(({ id }) => id ?? []);
  for (const [index, id] of ids.entries()) {
    ensure(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id), `the stage id "${id}" has to be kebab-case, such as get-started`);
    ensure(ids.indexOf(id) === index, `two stages have the id "${id}"`);
  }
  ensure(game.stages.filter(({ contest }) => contest).length <= 1, 'at most one stage can be the contest');
  ensure(!game.schemas.services === !game.openServices, 'schemas.services and openServices go together');
  for (const type of typeModel(game.schemas).types) {
    ensure(type.description !== '', `${type.name} needs a description`);
    for (const field of type.kind === 'record' ? type.fields : []) {
      const isTag = field.type.kind === 'choice' && field.type.choices.length === 1;
      ensure(isTag || field.description !== '', `${type.name}.${field.name} needs a description`);
    }
  }
}

async function checkBots<T extends GameTypes>(game: Game<T>, count: number, options: OptionText): Promise<void> {
  for (const bot of BOT_NAMES) {
    const seed = `conformance-${bot}`;
    const players = Array.from({ length: count }, (_, seat): BotName => (seat === count - 1 ? bot : 'random'));
    const play = (): Promise<Replay> => playMatch(game, { players, seed, options });
    const replay = await play();
    ensure(sameJson(replay, await play()), `seed ${seed}: a second match went differently`);
    unwrap(playBack(game, unwrap(parseReplay(JSON.stringify(replay)), seed)), seed);
  }
}

async function checkStages<T extends GameTypes>(game: Game<T>): Promise<void> {
  const resources = textsOf(await loadResources(game));
  for (const [number, stage] of game.stages.entries()) {
    for (let index = 0; index < stage.defaults.cases; index++) {
      const place = `stage ${number + 1}, case ${index + 1}`;
      const context = { index, seed: `conformance-${index}`, settings: stage.defaults, resources };
      const made = stage.makeCase(context);
      ensure(sameJson(made, stage.makeCase(context)), `${place}: the same seed made another case`);
      if (made.kind === 'match') {
        ensure(game.playerCounts.includes(made.players) && made.seat < made.players, `${place}: no such seat`);
        continue;
      }
      const signature = game.schemas.questions[made.question];
      ensure(signature !== undefined, `${place}: ${made.question} is not among the questions`);
      const params = Object.values(signature.params);
      const fit =
        params.length === made.args.length && params.every((param, i) => param.safeParse(made.args[i]).success);
      ensure(fit, `${place}: the arguments do not fit the parameters`);
      const verdict = made.judge(unwrap(readAnswer(made.question, signature.returns, made.expected), place));
      ensure(verdict.passed, `${place}: the checker refuses its own answer`);
      ensure(typeof made.draw(made.expected) === 'string', `${place}: no picture`);
      const again = game.questionMakers?.[made.question]?.make(...(made.args as never[]));
      ensure(!again || unwrap(again, place).judge(made.expected).passed, `${place}: its maker gives another question`);
    }
  }
}

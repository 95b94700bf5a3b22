// What the check of an upload or a hand-in found.
import type { StageResult } from '@ludus/grading';
import { Card, FailedCase, type ViewableGame } from '@ludus/viewer';
import type { VNode } from 'preact';

export function Failures({
  game,
  stages,
}: {
  readonly game: ViewableGame;
  readonly stages: readonly StageResult[];
}): VNode {
  return (
    <>
      {withoutRepeats(stages).map((result) => (
        <StageCard game={game} result={result} />
      ))}
    </>
  );
}

export function Tidied({ sentences }: { readonly sentences: readonly string[] }): VNode | null {
  if (sentences.length === 0) return null;
  return (
    <Card title="Your files were tidied">
      {sentences.map((sentence) => (
        <p>{sentence}</p>
      ))}
    </Card>
  );
}

function StageCard({ game, result }: { readonly game: ViewableGame; readonly result: StageResult }): VNode | null {
  const { stage, title, failures, notes } = result;
  if (failures.length === 0 && notes.length === 0) return null;
  return (
    <Card title={`Stage ${stage}: ${title}`}>
      {failures.map((failure) => (
        <FailedCase game={game} stage={stage} failure={failure} />
      ))}
      {notes.map((note) => (
        <p class="lines">{note}</p>
      ))}
    </Card>
  );
}

/** A player that does not start fails every stage in the same words, which are said once. */
function withoutRepeats(stages: readonly StageResult[]): StageResult[] {
  const said = new Set<string>();
  return stages.map((result) => {
    const failures = result.failures.filter(({ message }) => !said.has(message));
    for (const { message, isFault } of failures) if (isFault) said.add(message);
    return { ...result, failures };
  });
}

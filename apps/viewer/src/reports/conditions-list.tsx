import type { GradingConditions } from '@ludus/grading';
import type { VNode } from 'preact';

const seconds = (ms: number): string => `${ms / 1000} s`;

export function ConditionsList({ conditions }: { readonly conditions: GradingConditions }): VNode {
  const { game, ludusVersion, limits, clock, sandbox } = conditions;
  return (
    <dl>
      <dt>Versions</dt>
      <dd>
        {game.title} {game.version} (rules {game.rulesVersion}), Ludus {ludusVersion}
      </dd>
      <dt>Time</dt>
      <dd>
        {seconds(limits.moveMs)} a move, {seconds(limits.matchMs)} a match, {seconds(limits.startMs)} to start and{' '}
        {seconds(limits.stageMs)} a stage, in {clock === 'cpu' ? 'processor time' : 'time on the clock'}
      </dd>
      <dt>Memory</dt>
      <dd>{limits.memoryMb} MB</dd>
      <dt>Processes</dt>
      <dd>{limits.processes}</dd>
      <dt>Sandbox</dt>
      <dd>{sandbox ? 'On' : 'Off'}</dd>
    </dl>
  );
}

import './run.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useStudio } from '../studio.js';
import { PositionRun } from './position-run.js';
import { QuestionRun } from './question-run.js';

export function RunPanel(): VNode {
  const { data, spell } = useStudio();
  const questions = data.project.types.questions.filter(({ name }) => name !== 'position');
  const names = [...questions.map(({ name }) => name), ...(data.game.hasPlayer ? ['move'] : [])];
  const [name, setName] = useState(names[0]);
  const question = questions.find((one) => one.name === name);
  const choice = (
    <label>
      Function
      <select value={name} onChange={({ currentTarget }) => setName(currentTarget.value)}>
        {names.map((one) => (
          <option value={one}>{spell(one)}</option>
        ))}
      </select>
    </label>
  );
  return question ? <QuestionRun key={name} question={question} choice={choice} /> : <PositionRun choice={choice} />;
}

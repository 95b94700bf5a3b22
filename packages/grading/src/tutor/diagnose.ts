// Puts what a player did together with what its source shows, and names at most one cause.
import { soleFit, type Fit } from '@ludus/core/tutor';
import type { Diagnosis } from '../check/results.js';
import type { Trap } from '../traps/index.js';
import type { Inquiry } from './inquiry.js';

/** `traps` are those that could explain the symptom, the likeliest first. */
export function diagnose({ spell }: Inquiry, fits: readonly Fit[], traps: readonly Trap[]): Diagnosis | undefined {
  const trapOf = ({ mistake }: Fit): Trap | undefined => traps.find(({ cause }) => mistake.traps?.includes(cause));
  const fit = soleFit(fits) ?? soleFit(fits.filter(trapOf));
  if (!fit) {
    const sure = traps.find(({ isSure }) => isSure);
    return sure && fromTrap(sure);
  }
  const { cause, title, message } = fit.mistake;
  const [trap, evidence] = [trapOf(fit), spell(fit.evidence)];
  if (!trap) return { cause, title, message: spell(message), evidence };
  const [whatItDoes] = spell(message).split(/(?<=\.) /, 1);
  return { ...fromTrap(trap), message: `${whatItDoes} ${trap.message}`, evidence };
}

export function fromTrap({ cause, title, message, file, line, source }: Trap): Diagnosis {
  return { cause, title, message, file, line, source };
}

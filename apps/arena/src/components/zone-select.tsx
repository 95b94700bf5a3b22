import type { VNode } from 'preact';
import { ZONES } from '../times.js';
import { Select } from './form.js';

export function ZoneSelect({ value = '' }: { readonly value?: string }): VNode {
  return (
    <Select
      label="Time zone"
      name="timezone"
      value={value}
      hint="Due dates and all other times are on this clock."
      required
    >
      {[...new Set([value, ...ZONES])].map((zone) => (
        <option value={zone}>{zone.replaceAll('_', ' ') || 'Choose one'}</option>
      ))}
    </Select>
  );
}

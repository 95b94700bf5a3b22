// Small things that several pages show.
import type { VNode } from 'preact';
import { Badge, UNCHECKED } from '../components/badge.js';
import { Form, Hidden } from '../components/form.js';
import type { Link } from '../components/heading.js';
import type { Entry, Version } from './entries.js';
import type { Competition } from './shared.js';

export function ratingText({ rating, margin }: Pick<Version, 'rating' | 'margin'>): string {
  if (rating === null) return '–';
  return margin ? `${Math.round(rating)}\u00a0±\u00a0${Math.round(margin)}` : String(Math.round(rating));
}

export function shareText({ games, points }: Pick<Version, 'games' | 'points'>): string {
  return games === 0 ? '–' : `${Math.round((100 * points) / games)}%`;
}

export function trailTo({ id, title }: Competition): Link {
  return { href: `/competitions/${id}`, label: title };
}

export type CheckState = Pick<Version, 'status' | 'playable' | 'summary'>;

export function CheckStatus({ version: { status, playable, summary } }: { readonly version: CheckState }): VNode {
  if (status !== 'checked') return <Badge>{UNCHECKED[status]}</Badge>;
  return playable ? <>{summary}</> : <Badge tone="bad">Cannot play</Badge>;
}

export function LadderSwitch({ entry: { id, appears } }: { readonly entry: Entry }): VNode {
  return (
    <Form
      action={`/entries/${id}/ladder`}
      submit={appears ? 'Leave the ladder' : 'Join the ladder'}
      look={appears ? 'plain' : 'primary'}
    >
      <Hidden name="appear" value={appears ? 'off' : 'on'} />
    </Form>
  );
}

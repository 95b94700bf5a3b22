// Small things that several pages show.
import type { Content } from '@ludus/viewer';
import { badge } from '../components/form.js';
import type { Version } from './entries.js';
import type { Competition } from './shared.js';

export function ratingText({ rating, margin }: Pick<Version, 'rating' | 'margin'>): string {
  if (rating === null) return '–';
  return margin ? `${Math.round(rating)}\u00a0±\u00a0${Math.round(margin)}` : String(Math.round(rating));
}

export function shareText({ games, points }: Pick<Version, 'games' | 'points'>): string {
  return games === 0 ? '–' : `${Math.round((100 * points) / games)}%`;
}

export function statusOf({ status, playable, summary }: Pick<Version, 'status' | 'playable' | 'summary'>): Content {
  if (status === 'checked') return playable ? summary : badge('Cannot play', 'bad');
  return badge({ waiting: 'Waiting', checking: 'Being checked', 'not-checked': 'Not checked' }[status]);
}

export function trailTo({ id, title }: Competition): [string, string] {
  return [`/competitions/${id}`, title];
}

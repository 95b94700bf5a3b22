// The institutions that have a sign-in of their own.
import type { VNode } from 'preact';
import type { Arena } from '../arena.js';

export interface Campus {
  readonly id: number;
  readonly institution_id: number;
  /** The institution's. */
  readonly name: string;
  readonly issuer: string;
  readonly client_id: string;
  readonly client_secret: string;
  /** Of its people's email addresses, as JSON. */
  readonly domains: string;
}

/** With `user`, only those whose sign-in does not lead to that account. */
export function campusesOf({ db }: Arena, user = -1): Campus[] {
  return db.all(
    `SELECT campuses.*, name FROM campuses JOIN institutions ON institutions.id = institution_id
     WHERE NOT EXISTS (SELECT 1 FROM identities WHERE campus_id = campuses.id AND user_id = ?) ORDER BY name`,
    user,
  );
}

interface CampusButtonsProps {
  readonly campuses: readonly Campus[];
  readonly query: Readonly<Record<string, string>>;
  /** What comes before an institution's name. */
  readonly verb: string;
}

/** They are links, since a page's policy lets no form lead to another site. */
export function CampusButtons({ campuses, query, verb }: CampusButtonsProps): VNode {
  return (
    <>
      {campuses.map(({ id, name }) => (
        <a class="button whole" href={`/campus/${id}?${new URLSearchParams(query).toString()}`}>
          {verb} {name}
        </a>
      ))}
    </>
  );
}

import { InputError, plural } from '@ludus/core';
import * as z from 'zod';
import { isOnTeam, refuseIfClosed, roleIn, seesInside, teaches } from '../access.js';
import { route, type Answer, type Requester } from '../route.js';
import { idInput, nameInput, tickInput } from './inputs.js';
import { linkPage } from './link-page.js';
import { issueLink } from './links.js';
import {
  actorOf,
  courseById,
  me,
  memberOf,
  moveToTeam,
  newTeam,
  teamById,
  teammates,
  wouldLoseWork,
} from './records.js';
import { TeamPage } from './team-page.js';

const insider = (requester: Requester): boolean => seesInside(requester, requester.id('team'));

function teamPage(requester: Requester): Answer {
  const { arena } = requester;
  const team = teamById(arena, requester.id('team'));
  const course = courseById(arena, team.course);
  const members = teammates(arena, team.id);
  const entries = arena.db.all<{ id: number; name: string }>(
    'SELECT e.id, c.title AS name FROM entries e JOIN competitions c ON c.id = e.competition_id WHERE e.team_id = ? ORDER BY e.id',
    team.id,
  );
  return {
    title: team.pseudonym,
    json: { team, members: members.map(({ id, name }) => ({ id, name })), entries },
    body: (
      <TeamPage
        team={team}
        course={course}
        members={members}
        entries={entries}
        mayInvite={isOnTeam(requester, team.id) && members.length < course.teamSize}
        mayRemove={roleIn(requester, course.id) === 'instructor'}
        losesWork={members.some((member) => wouldLoseWork(arena, member))}
      />
    ),
  };
}

export const TEAM_ROUTES = [
  route({ method: 'GET', path: '/teams/:team', summary: 'A team and its members', allows: insider, handle: teamPage }),
  route({
    method: 'POST',
    path: '/teams/:team',
    summary: "Change a team's private name",
    allows: insider,
    input: z.object({ name: nameInput }),
    handle(request) {
      request.arena.db.run('UPDATE teams SET name = ? WHERE id = ?', request.input.name, request.id('team'));
      return { redirect: `/teams/${request.id('team')}` };
    },
  }),
  route({
    method: 'POST',
    path: '/teams/:team/invitations',
    summary: 'Make a link with which one classmate joins your team',
    allows: (requester) => isOnTeam(requester, requester.id('team')),
    handle(request) {
      const { arena } = request;
      const { id, course, pseudonym } = teamById(arena, request.id('team'));
      const { teamSize } = courseById(arena, course);
      if (teammates(arena, id).length >= teamSize)
        throw new InputError(`Your team is full: the course allows ${plural(teamSize, 'student')} in a team.`);
      const link = issueLink(arena, { kind: 'team', course, team: id, issuer: me(request).id });
      return linkPage(
        'Invite a teammate',
        'Send it to one classmate. It works once, and they will see all that your team has uploaded.',
        link,
        { href: `/teams/${id}`, label: pseudonym },
      );
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/teams',
    summary: 'Move a student into a team, or into a new one of their own',
    allows: teaches,
    input: z.object({ user: idInput, team: z.union([z.literal('new'), idInput]), discard: tickInput }),
    handle(request) {
      const { arena, input } = request;
      const course = request.id('course');
      refuseIfClosed(arena, course);
      const member = memberOf(arena, course, input.user);
      if (member?.role !== 'student') throw new InputError('There is no such student in this course.');
      if (input.team !== 'new' && teamById(arena, input.team).course !== course)
        throw new InputError('There is no such team.');
      if (input.team !== member.team && wouldLoseWork(arena, member) && !input.discard)
        throw new InputError(
          `Moving ${member.name} leaves their team empty, which deletes its uploads. Tick the box to agree, or move the others into their team.`,
        );
      return arena.db.transaction(() => {
        const id = input.team === 'new' ? newTeam(arena, course, member.name) : input.team;
        moveToTeam(arena, course, member, id, actorOf(request));
        return { redirect: `/teams/${id}`, json: { id } };
      });
    },
  }),
];

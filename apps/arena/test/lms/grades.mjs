// Line items, scores and results.
import { setTimeout as sleep } from 'node:timers/promises';
import { demand, isText, json, paged, readJson, refuseIf } from './http.mjs';
import { canvasName, lis, media, scopes } from './names.mjs';
import { admit } from './tokens.mjs';

const activities = ['Initialized', 'Started', 'InProgress', 'Submitted', 'Completed'];
const gradings = ['FullyGraded', 'Pending', 'PendingManual', 'Failed', 'NotReady'];
const isTime = (text) =>
  /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3,}(Z|[+-]\d\d(:?\d\d)?)$/.test(text) && Date.parse(text) >= 0;
const isPositive = (value) => Number.isFinite(value) && value > 0;
const second = (time) => Math.floor(time / 1000);
const readScopes = (site) => (site.canvas ? [scopes.readItems, scopes.items] : [scopes.readItems]);
const shown = ({ published, ...item }) => item;

export const gradeKey = (sub, item) => `${sub} ${item.id}`;

export function addLineItem(site, course, fields) {
  const id = new URL(course.lineItemsUrl);
  id.pathname += site.canvas ? `/${++site.serial}` : `/${++site.serial}/lineitem`;
  const item = { label: 'Assignment', scoreMaximum: 100, published: true, ...fields, id: id.href };
  course.lineItems.push(item);
  return item;
}

export function checkLineItem({ label, scoreMaximum, resourceId, tag }) {
  demand(isText(label), 'a line item needs a label');
  demand(isPositive(scoreMaximum), 'a line item needs a positive number as its scoreMaximum');
  demand(
    [resourceId, tag].every((text) => typeof (text ?? '') === 'string'),
    'resourceId and tag must be strings',
  );
  return { label, scoreMaximum, ...(resourceId && { resourceId }), ...(tag && { tag }) };
}

function openGradebook(site, request, courseId, ...needed) {
  const course = admit(site, request, courseId, ...needed);
  demand(site.canvas || request.query.type_id === '7', "the URL's query was not kept");
  return course;
}

function findItem(course, request) {
  const path = request.path.replace(/\/(scores|results)$/, '');
  const item = course.lineItems.find(({ id }) => new URL(id).pathname === path);
  refuseIf(!item, 'there is no such line item', 404);
  return item;
}

export function listItems(site, request, courseId) {
  const course = openGradebook(site, request, courseId, ...readScopes(site));
  const { resource_id: resourceId, resource_link_id: resourceLinkId, tag } = request.query;
  const filters = Object.entries({ resourceId, resourceLinkId, tag }).filter(([, value]) => value !== undefined);
  const items = course.lineItems.filter((item) => filters.every(([name, value]) => item[name] === value));
  return paged(site, request, items.map(shown), media.items);
}

export function createItem(site, request, courseId) {
  const course = openGradebook(site, request, courseId, scopes.items);
  const { resourceLinkId, ...fields } = readJson(request, media.item);
  demand(!resourceLinkId || course.links.some(({ id }) => id === resourceLinkId), 'there is no such link', 404);
  const item = addLineItem(site, course, { ...checkLineItem(fields), ...(resourceLinkId && { resourceLinkId }) });
  return { status: 201, ...json(shown(item), media.item) };
}

export function readItem(site, request, courseId) {
  const item = findItem(openGradebook(site, request, courseId, ...readScopes(site)), request);
  demand(request.headers.accept?.includes(media.item), `Accept must name ${media.item}`, 406);
  return json(shown(item), media.item);
}

export function updateItem(site, request, courseId) {
  const item = findItem(openGradebook(site, request, courseId, scopes.items), request);
  return json(shown(Object.assign(item, checkLineItem(readJson(request, media.item)))), media.item);
}

export function listResults(site, request, courseId) {
  const course = openGradebook(site, request, courseId, scopes.results);
  const item = findItem(course, request);
  const results = [...course.members.keys()]
    .filter((userId) => userId === (request.query.user_id ?? userId))
    .map((userId) => ({ userId, resultScore: site.grades.get(gradeKey(userId, item))?.score }))
    .filter(({ resultScore }) => resultScore !== undefined)
    .map((result) => ({ ...result, scoreOf: item.id, resultMaximum: item.scoreMaximum }));
  return paged(site, request, results, media.results);
}

export async function postScore(site, request, courseId) {
  const course = openGradebook(site, request, courseId, scopes.score);
  if (site.canvas) {
    refuseIf(site.scoring, 'another score is being handled', 429);
    site.scoring = true;
    await sleep(5);
    site.scoring = false;
  }
  const item = findItem(course, request);
  const score = readJson(request, media.score);
  const unprocessable = site.canvas ? 422 : 400;
  checkScore(score, unprocessable);
  const member = course.members.get(score.userId);
  const enrolled = member?.roles.includes(lis('membership#Learner'));
  refuseIf(!enrolled || (site.canvas && member.person.status !== 'Active'), 'not a student here', unprocessable);
  refuseIf(site.canvas && !item.published, 'the assignment is unpublished', 422);
  recordScore(site, item, score);
  return site.canvas ? json({ resultUrl: `${item.id}/results?user_id=${score.userId}` }) : { body: '' };
}

function checkScore(score, unprocessable) {
  demand(isText(score.userId), 'userId must be a string');
  demand(activities.includes(score.activityProgress), 'activityProgress is missing or unknown');
  demand(gradings.includes(score.gradingProgress), 'gradingProgress is missing or unknown');
  demand(isTime(score.timestamp), `timestamp must be ISO with milliseconds and a zone, not ${score.timestamp}`);
  const submittedAt = score.submission?.submittedAt;
  demand(submittedAt === undefined || isTime(submittedAt), 'submittedAt must be ISO with milliseconds and a zone');
  demand(typeof (score.comment ?? '') === 'string', 'comment must be a string');
  if (score.scoreGiven === undefined || score.scoreGiven === null) return;
  demand(Number.isFinite(score.scoreGiven) && score.scoreGiven >= 0, 'scoreGiven must be 0 or more', unprocessable);
  demand(isPositive(score.scoreMaximum), 'scoreGiven needs a positive scoreMaximum', unprocessable);
}

function recordScore(site, item, score) {
  const key = gradeKey(score.userId, item);
  const before = site.grades.get(key) ?? { time: -Infinity, submissions: 0, posts: 0, comments: [] };
  const time = Date.parse(score.timestamp);
  demand(time >= before.time, 'timestamp is earlier than that of the last score', site.canvas ? 400 : 409);
  refuseIf(!site.canvas && second(time) === second(before.time), 'a score from that second exists', 409);
  const graded = score.gradingProgress === 'FullyGraded' && Number.isFinite(score.scoreGiven);
  const isNew = score[canvasName('submission')]?.new_submission !== false || before.submissions === 0;
  const submittedAt = score.submission?.submittedAt ?? (isNew ? Date.now() : before.submittedAt);
  site.grades.set(key, {
    time,
    score: graded ? (score.scoreGiven * item.scoreMaximum) / score.scoreMaximum : undefined,
    submittedAt: new Date(submittedAt).toISOString(),
    submissions: before.submissions + (isNew ? 1 : 0),
    posts: before.posts + 1,
    comments: [...(site.canvas ? before.comments : []), ...(score.comment ? [score.comment] : [])],
  });
}

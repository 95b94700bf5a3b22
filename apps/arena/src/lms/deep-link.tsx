// An instructor, in the LMS's own frame, chooses the stages that are to become its assignments.
import { InputError } from '@ludus/core';
import * as z from 'zod';
import { anyone } from '../access.js';
import type { Arena } from '../arena.js';
import { dueTime } from '../assignments/class-list.js';
import { mostPoints, openAssignments, stageTitle } from '../assignments/course.js';
import { Checkbox, Form, Hidden, Select } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { listInput } from '../people/inputs.js';
import { found } from '../people/records.js';
import { HttpError } from '../platform/http-error.js';
import { outsideUrl } from '../platform/outside.js';
import { Tickets } from '../platform/tickets.js';
import { route, type Answer } from '../route.js';
import { newToken } from '../secrets.js';
import { refusal, type Launch } from './launch-token.js';
import { claim, LINKING, resourceOf } from './names.js';
import { platformById, signFor, toolAddresses, type LmsCourse } from './platforms.js';

const CHOICES = new Tickets<{ course: number } & Pick<Launch, 'platform' | 'deployment' | 'linking'>>('lti-choice');
const SEND_FORM = 'document.forms[0].submit()';

/** It signs nobody in, and shows only what every student of the course can see. */
export async function choosePage(arena: Arena, launch: Launch, lms: LmsCourse | undefined): Promise<Answer> {
  const { role, platform, deployment, linking } = launch;
  if (role === undefined || role === 'student') throw new HttpError(403, "Only a course's staff can link its stages.");
  const assignments = lms && (await openAssignments(arena, lms.course_id));
  if (!assignments)
    throw new InputError(
      "This course has no assignments in Ludus yet. Open Ludus from the course's menu, or from a link to it with nothing selected, and choose a game there. Then come back.",
    );
  const { course, syllabus } = assignments;
  const ticket = CHOICES.issue(arena, { course: course.id, platform, deployment, linking });
  const body = (
    <>
      <Heading title="Link to a stage">
        {course.name}, in {syllabus.game.title}. A stage's grades come here once you release them in Ludus.
      </Heading>
      <div class="card">
        <Form action="/lti/choose" submit="Link">
          <Hidden name="ticket" value={ticket} />
          {linking?.takesSeveral ? (
            syllabus.stages.map((stage) => <Checkbox label={stageTitle(stage)} name="stages" value={stage.number} />)
          ) : (
            <Select label="Stage" name="stages">
              {syllabus.stages.map((stage) => (
                <option value={stage.number}>{stageTitle(stage)}</option>
              ))}
            </Select>
          )}
        </Form>
      </div>
    </>
  );
  return { title: 'Link to a stage', body };
}

export const DEEP_LINK_ROUTE = route({
  method: 'POST',
  path: '/lti/choose',
  summary: 'Send the chosen stages back to the LMS',
  allows: anyone,
  framed: true,
  input: z.object({ ticket: z.string().max(100), stages: listInput }),
  async handle({ arena, input }) {
    if (input.stages.length === 0) throw new InputError('Tick at least one stage.');
    const choice = CHOICES.spend(arena, input.ticket);
    if (!choice?.linking) throw refusal('it has been used already, or has run out');
    const { returnUrl, data, takesSeveral } = choice.linking;
    const { syllabus } = found(await openAssignments(arena, choice.course), 'course');
    const platform = found(platformById(arena, choice.platform), 'LMS');
    const items = syllabus.stages
      .filter(({ number }) => input.stages.includes(String(number)))
      .slice(0, takesSeveral ? undefined : 1)
      .map((stage) => {
        const [due, most] = [dueTime(syllabus.course, stage.number), mostPoints(syllabus, stage)];
        return {
          ...{ type: 'ltiResourceLink', title: stageTitle(stage), url: toolAddresses(arena).launch },
          custom: { stage: String(stage.number) },
          ...(most > 0 && { lineItem: { scoreMaximum: most, resourceId: resourceOf(stage.number) } }),
          ...(due !== undefined && { submission: { endDateTime: new Date(due + 59_000).toISOString() } }),
        };
      });
    const token = await signFor(arena, platform, {
      ...{ aud: platform.issuer, nonce: newToken(), [`${LINKING}content_items`]: items, [`${LINKING}data`]: data },
      ...{
        [claim('deployment_id')]: choice.deployment,
        [claim('version')]: '1.3.0',
        [claim('message_type')]: 'LtiDeepLinkingResponse',
      },
    });
    const action = outsideUrl(arena, returnUrl).href;
    const body = (
      <form method="post" action={action}>
        <Hidden name="JWT" value={token} />
        <button class="primary">Back to your LMS</button>
      </form>
    );
    return { title: 'Back to your LMS', body, handOver: SEND_FORM, json: { url: action, token } };
  },
});

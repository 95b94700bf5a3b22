// The long names that LTI gives to claims, scopes, media types and roles.
export const spec = (name) => `https://purl.imsglobal.org/spec/${name}`;
export const claim = (name) => spec(`lti/claim/${name}`);
export const lis = (name) => `http://purl.imsglobal.org/vocab/lis/v2/${name}`;
export const canvasName = (name) => `https://canvas.instructure.com/lti/${name}`;

export const scopes = {
  roster: spec('lti-nrps/scope/contextmembership.readonly'),
  items: spec('lti-ags/scope/lineitem'),
  readItems: spec('lti-ags/scope/lineitem.readonly'),
  score: spec('lti-ags/scope/score'),
  results: spec('lti-ags/scope/result.readonly'),
};

export const media = {
  form: 'application/x-www-form-urlencoded',
  roster: 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json',
  item: 'application/vnd.ims.lis.v2.lineitem+json',
  items: 'application/vnd.ims.lis.v2.lineitemcontainer+json',
  score: 'application/vnd.ims.lis.v1.score+json',
  results: 'application/vnd.ims.lis.v2.resultcontainer+json',
};

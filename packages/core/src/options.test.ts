import { expect, test } from 'vitest';
import { choiceOption, flagOption, integerOption, readOptions, unwrap } from './index.js';

const schemas = {
  size: integerOption('The size.', 1, 9, 5),
  limit: integerOption('The limit.', -5, 5),
  opening: choiceOption('The opening.', ['standard', 'varied']),
  rotation: flagOption('Whether tiles turn.', false),
};

test('options have defaults, which their descriptions give', () => {
  expect(unwrap(readOptions(schemas, {}))).toEqual({ size: 5, limit: undefined, opening: 'standard', rotation: false });
  expect([schemas.size.description, schemas.limit.description]).toEqual(['The size. Default: 5.', 'The limit.']);
});

test('options are read as people type them', () => {
  const text = { size: ' 9 ', limit: '-5', opening: 'Varied', rotation: 'YES' };
  expect(unwrap(readOptions(schemas, text))).toEqual({ size: 9, limit: -5, opening: 'varied', rotation: true });
});

test.each([
  ['size', '10', 'Option size: "10" is not a whole number from 1 to 9.'],
  ['size', '2.5', 'Option size: "2.5" is not a whole number from 1 to 9.'],
  ['limit', '', 'Option limit: "" is not a whole number from -5 to 5.'],
  ['opening', 'wild', 'Option opening: "wild" is not standard or varied.'],
  ['rotation', 'maybe', 'Option rotation: "maybe" is not true or false.'],
  ['szie', '1', 'There is no option "szie". Did you mean size?'],
  ['constructor', '1', 'There is no option "constructor". Choose from size, limit, opening and rotation.'],
])('%s=%s is refused', (key, value, message) => {
  expect(readOptions(schemas, { [key]: value })).toMatchObject({ ok: false, message });
});

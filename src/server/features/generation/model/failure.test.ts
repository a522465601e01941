import { expect, test } from 'vitest';
import { failureOfCall } from './failure.ts';

const detailOf = (statusCode, message) => failureOfCall({ statusCode, message }, new Date(), 'the-key').problem.detail;

test('a 403 comes with the service’s reason and without the key, and a 401 with neither', () => {
  expect(detailOf(403, 'Verify the organisation of the-key.')).toContain('It said: Verify the organisation of ….');
  expect(detailOf(401, 'Incorrect key: the-k***')).toBe('The model’s service did not accept the API key.');
});

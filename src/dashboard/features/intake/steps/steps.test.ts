import { expect, test } from 'vitest';
import { profile } from '../../../../api/contract/onboarding.ts';
import { STEPS } from './index.ts';

const questions = STEPS.flatMap((step) => step.questions);

test('every field of a profile is asked for exactly once', () => {
  expect(questions.map(({ name }) => name).sort()).toEqual(
    [...Object.keys(profile.shape), 'language', 'time_zone'].sort(),
  );
});

test('each control gives what its field takes, and every option is stored as it is', () => {
  const samples = {
    url: 'https://example.com/',
    email: 'a@example.com',
    tel: '555 0142',
    tags: ['A'],
    services: ['A'],
    colors: ['navy'],
    entries: [{ name: 'A' }],
  };
  for (const { name, control, options } of questions.filter(({ name }) => name in profile.shape)) {
    const answers = { select: options, choices: [options] }[control] ?? [samples[control] ?? 'Some, words'];
    for (const answer of answers) expect(profile.parse({ [name]: answer })).toEqual({ [name]: answer });
  }
});

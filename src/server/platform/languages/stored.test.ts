import { expect, test } from 'vitest';
import { inLanguage } from './current.ts';
import { retold, toStore } from './stored.ts';

const inGerman = (text: string) => inLanguage('de', () => retold(text));

test('a problem is stored in English and retold, with others’ words as they came', () => {
  const stored = inLanguage('de', () => toStore('{network} refused the request.', { network: 'Facebook' }));
  expect(stored).toBe('Facebook refused the request.');
  expect(retold(stored)).toBe(stored);
  expect(inGerman(`${stored} It said: “X did not answer. {Try} <b>later</b>”`)).toBe(
    'Facebook hat die Anfrage abgelehnt. Die Antwort: „X did not answer. {Try} <b>later</b>“',
  );
  expect(inGerman('Sending was stopped.')).toBe('Der Versand wurde gestoppt.');
  expect(inGerman('Facebook no longer grants a and b.')).toBe('Facebook gewährt a und b nicht mehr.');
  expect(inGerman('This file has more than 250,000 rows. Split it.')).toContain('250.000 Zeilen');
  for (const foreign of ['550 No such user', 'The address you used is closed', 'constructor', '{count']) {
    expect(inGerman(foreign)).toBe(foreign);
  }
});

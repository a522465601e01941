/** Makes a sequence with a letter on each of these days, whose subject is “Day” and its number, and switches it on. */
export async function newSequence(who, company_name: string, days: number[], fields = {}) {
  const body = { company_name, name: 'Welcome', trigger: 'subscribed', ...fields };
  const params = { sequence_id: (await who.call('POST sequences/', { body })).id };
  const content = '<p>Hello {{first_name|there}}, <a href="https://example.com/book">book a visit</a>.</p>';
  const addLetter = (delay_days, wording?) =>
    who.send('POST sequences/{sequence_id}/letters', {
      params,
      body: { delay_days, subject: `Day ${delay_days}`, content, ...wording },
    });
  const change = (changes) => who.send('PATCH sequences/{sequence_id}', { params, body: changes });
  for (const day of days) await addLetter(day);
  const { letters } = (await change({ is_on: true })).body;
  return { params, letters, addLetter, change, read: () => who.call('GET sequences/{sequence_id}', { params }) };
}

async function sequence_id({ admin, company_name }) {
  return (await admin.call('POST sequences/', { body: { company_name, name: 'Welcome', trigger: 'subscribed' } })).id;
}

export const records = {
  sequence_id,
  async letter_id(tenant) {
    const letter = { params: { sequence_id: await sequence_id(tenant) }, body: { delay_days: 0 } };
    return (await tenant.admin.call('POST sequences/{sequence_id}/letters', letter)).id;
  },
};

export const exceptions = {
  'POST sequences/': { name: () => 'Welcome', trigger: () => 'subscribed' },
  'POST sequences/{sequence_id}/letters': { delay_days: () => 1 },
};

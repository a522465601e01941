const published = (type) => async (tenant) => (await tenant.addItem({ type, action: 'publish_to_stream' })).id;

export const values = {
  consent: () => true,
  magic_token: () => 'made-up',
  refresh_token: () => 'made.up.token',
  redirect_url: ({ server }) => server.url,
  code_challenge: () => 'c'.repeat(43),
  state: () => 'made-up',
};

export const exceptions = {
  'GET stream_plugin/{report_id}/validate-download': { report_id: published('reports') },
  'POST stream_plugin/{event_id}/register-to-event': { event_id: published('events') },
  'POST stream_plugin/{webinar_id}/register-to-webinar': { webinar_id: published('webinars') },
  'DELETE stream_plugin/{item_id}/attendance': { item_id: published('events') },
};

export const checksItsOwnCredentials = [
  'POST stream_plugin/login',
  'POST stream_plugin/refresh_token',
  'POST stream_plugin/get_access_token',
];

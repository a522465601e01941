import { newPage, signIn } from '../../support/browser/browser.ts';
import { tenantWithReaders } from '../../support/tenants/newsletters.ts';

/** A tenant with readers, whose client is signed in. Its admin is the colleague, and works through the API. */
export async function clientWithReaders(count: number, company = {}) {
  const tenant = await tenantWithReaders(count, company);
  const { server, client, admin, company_name } = tenant;
  const { page } = await newPage();
  await signIn(page, server.url, client.user);
  const visit = (path: string) => page.goto(`${server.url}/client/${path}`);
  return {
    ...tenant,
    page,
    visit,
    open: ({ id }) => visit(`newsletter/edit/${id}`),
    correct: ({ id }, body) => admin.call('PATCH newsletter/{newsletter_id}', { params: { newsletter_id: id }, body }),
    all: async () => (await admin.call('GET newsletter/', { params: { company_name } })).items,
  };
}

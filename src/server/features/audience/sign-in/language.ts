import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../../../http/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companies, recentCompany } from '../../companies/index.ts';
import { identifyVisitor } from './sign-ins.ts';

/** The language of the company that a visitor's call names, or else that they are signed in to. */
export async function languageOfVisit(platform: Platform, request: FastifyRequest): Promise<string | undefined> {
  const { company_name: name } = request.query as { company_name?: unknown };
  // The call itself refuses a name that is none.
  if (typeof name === 'string' && !name.includes('\0')) {
    const company = await recentCompany(platform, name).catch((error: unknown) => {
      if (!(error instanceof HttpError)) throw error;
    });
    return company?.language;
  }
  const visitor = await identifyVisitor(platform, request);
  if (!visitor) return undefined;
  const isTheirs = eq(companies.id, visitor.companyId);
  const [company] = await platform.db.select({ language: companies.language }).from(companies).where(isTheirs);
  return company?.language;
}

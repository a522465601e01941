import type { Company } from './tables.ts';

/** Whether `address` lies on the company's website or another of its sites. Scheme, host and port must all match. */
export function isCompanySite({ profile, sites }: Company, address: string): boolean {
  const origin = originOf(address);
  return origin !== undefined && [originOf(profile.client_website_url), ...sites].includes(origin);
}

function originOf(address = ''): string | undefined {
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;
}

import { categoriesOf } from '../../../api/category-tree.ts';
import type { CategoryNode } from '../../../api/contract/settings.ts';
import { distinct } from '../../../api/lists.ts';
import type { Company } from './tables.ts';

export function industriesOf({ profile }: Company): string[] {
  return profile.industry_category ? [profile.industry_category] : [];
}

/** What a company's content can be about: the services it lists, or else those usual in its industry. */
export function servicesOf(company: Company, industries = industriesOf(company)): string[] {
  const own = ownServices(company);
  return own.length > 0 ? own : distinct(industries.flatMap(usualServices));
}

/** Industry → category → service. The company's own industry also holds those of its services that the tree lacks. */
export function categoryTreeOf(company: Company, industries = industriesOf(company)): CategoryNode[] {
  return distinct(industries).map((industry) => {
    const usual = usualServices(industry);
    const isOwn = industry.toLowerCase() === company.profile.industry_category?.toLowerCase();
    const others = isOwn ? distinct([...usual, ...ownServices(company)]).slice(usual.length) : [];
    const categories = Object.entries({ ...categoriesOf(industry), 'Other services': others });
    const children = categories
      .filter(([, services]) => services.length > 0)
      .map(([name, services]) => ({ name, children: services.map((service) => ({ name: service, children: [] })) }));
    return { name: industry, children };
  });
}

function ownServices({ profile: { services = [], products_services = [] } }: Company): string[] {
  return distinct([...services, ...products_services.map(({ name }) => name)]);
}

function usualServices(industry: string): string[] {
  return Object.values(categoriesOf(industry)).flat();
}

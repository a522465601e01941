/**
 * What a spreadsheet of companies can hold. `label` heads the template's column, and `also` has other headings that
 * mean the same, in lower case.
 */
export const COMPANY_COLUMNS = {
  company_name: {
    label: 'Company name',
    also: [
      'company',
      'name',
      'client',
      'client name',
      'business',
      'business name',
      'organisation',
      'organization',
      'account name',
    ],
  },
  business_alias: { label: 'Also known as', also: ['alias', 'trading name', 'dba'] },
  client_website_url: {
    label: 'Website',
    also: ['url', 'website url', 'site', 'web', 'domain', 'homepage', 'company domain name'],
  },
  time_zone: { label: 'Time zone', also: ['zone', 'tz'] },
  language: { label: 'Language', also: [] },
  currency: { label: 'Currency', also: [] },
  industry_category: { label: 'Industry', also: ['category', 'sector'] },
  services: { label: 'Services', also: [] },
  company_bio: { label: 'About', also: ['description', 'bio', 'about the company'] },
  business_phone: { label: 'Business phone', also: ['phone', 'phone number', 'telephone', 'tel'] },
  client_address_street: { label: 'Street', also: ['street address', 'address 1', 'address line 1'] },
  client_address_apt: { label: 'Suite or unit', also: ['suite', 'unit', 'address 2', 'address line 2'] },
  client_address_city: { label: 'City', also: ['town'] },
  client_address_state: { label: 'State or region', also: ['state', 'region', 'province', 'county', 'state/region'] },
  client_address_zip_code: { label: 'Postal code', also: ['zip', 'zip code', 'postcode'] },
  client_address: { label: 'Address on one line', also: ['address', 'full address'] },
  client_first_name: { label: 'Contact first name', also: ['first name'] },
  client_last_name: { label: 'Contact last name', also: ['last name', 'surname'] },
  client_email: { label: 'Contact email', also: ['email', 'email address'] },
  client_phone_number: { label: 'Contact phone', also: ['direct phone', 'mobile'] },
  account_manager: { label: 'Account manager', also: ['manager'] },
  brand_colors: { label: 'Brand colours', also: ['colours', 'colors', 'brand colour', 'brand color'] },
} satisfies Record<string, { label: string; also: string[] }>;

export type CompanyField = keyof typeof COMPANY_COLUMNS;

export const companyFields = Object.keys(COMPANY_COLUMNS) as [CompanyField, ...CompanyField[]];

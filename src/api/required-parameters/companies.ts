import { company, image, type RequiredParameters } from './shape.ts';

export const companies = {
  'GET articles/services': company,
  'GET articles/set-url': { url: true },
  'PUT onboarding_form/update': company,
  'POST settings/{company_name}/upload-hero-image': image,
  'POST settings/{company_name}/upload-company-image': image,
  'POST settings/{company_name}/upload-facebook-image': image,
  'POST settings/{company_name}/upload-twitter-image': image,
} satisfies Partial<RequiredParameters>;

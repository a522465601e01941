import type { Question } from '../../ui/questions/question.ts';

// The intake asks these, and so do Settings and the plugin's settings.

export const WEBSITE: Question<'client_website_url'> = {
  name: 'client_website_url',
  label: 'Website',
  control: 'url',
  placeholder: 'example.com',
  hint: 'The site that shows the stream.',
};

export const TIME_ZONE: Question<'time_zone'> = {
  name: 'time_zone',
  label: 'Time zone',
  control: 'time-zone',
  hint: 'Decides when the company’s day begins and ends.',
};

export const LANGUAGE: Question<'language'> = {
  name: 'language',
  label: 'Language',
  control: 'language',
  hint: 'Of the stream, its mail, new drafts and the client’s own screens. Yours stay in English.',
};

export const BRAND_COLORS: Question<'brand_colors'> = {
  name: 'brand_colors',
  label: 'Brand colours',
  control: 'colors',
  hint: 'Such as #0b6470 or navy. The stream uses the first for links and buttons.',
};

export const PRODUCTS_AND_SERVICES: Question<'products_services'> = {
  name: 'products_services',
  label: 'Featured products and services',
  control: 'entries',
  noun: 'product or service',
  withLink: true,
  hint: 'Visitors can see these, so describe them as you would to a customer.',
};

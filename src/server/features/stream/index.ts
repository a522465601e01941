// What the public reads: the API for it, the plugin and the hosted pages.

export { streamFeature } from './feature.ts';
export { sendPage } from './pages/routes.ts';
export { presentPublicCompany } from './presenters.ts';
export { NEWEST_FIRST } from './published.ts';

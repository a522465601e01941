import type { Identities } from '../http/caller.ts';
import type { Feature } from '../http/feature.ts';
import { accountsFeature, findIssuer, identifyStaff } from './accounts/index.ts';
import { activityFeature } from './activity/index.ts';
import { apiKeysFeature, identifyKeyHolder } from './api-keys/index.ts';
import { assignmentsFeature } from './assignments/index.ts';
import { audienceFeature, identifyVisitor, languageOfVisit } from './audience/index.ts';
import { bouncesFeature } from './bounces/index.ts';
import { commentsFeature } from './comments/index.ts';
import { companiesFeature } from './companies/index.ts';
import { companyImportFeature } from './company-import/index.ts';
import { contentFeature } from './content/index.ts';
import { enquiriesFeature } from './enquiries/index.ts';
import { formsFeature } from './forms/index.ts';
import { generationFeature } from './generation/index.ts';
import { importsFeature } from './imports/index.ts';
import { insightsFeature } from './insights/index.ts';
import { mcpFeature } from './mcp/index.ts';
import { newsletterFeature } from './newsletter/index.ts';
import { notificationsFeature } from './notifications/index.ts';
import { offboardingFeature } from './offboarding/index.ts';
import { overviewFeature } from './overview/index.ts';
import { releaseFeature } from './release/index.ts';
import { sampleFeature } from './sample/index.ts';
import { sendersFeature } from './senders/index.ts';
import { sitesFeature } from './sites/index.ts';
import { socialFeature } from './social/index.ts';
import { streamFeature } from './stream/index.ts';
import { systemFeature } from './system/index.ts';
import { webhooksFeature } from './webhooks/index.ts';

export const features: Feature[] = [
  companiesFeature,
  notificationsFeature,
  accountsFeature,
  companyImportFeature,
  contentFeature,
  generationFeature,
  socialFeature,
  commentsFeature,
  releaseFeature,
  formsFeature,
  audienceFeature,
  enquiriesFeature,
  sendersFeature,
  newsletterFeature,
  bouncesFeature,
  insightsFeature,
  assignmentsFeature,
  sitesFeature,
  importsFeature,
  streamFeature,
  apiKeysFeature,
  webhooksFeature,
  mcpFeature,
  systemFeature,
  overviewFeature,
  activityFeature,
  offboardingFeature,
  sampleFeature,
];

export const identities: Identities = {
  staff: identifyStaff,
  keyHolder: identifyKeyHolder,
  visitor: identifyVisitor,
  language: languageOfVisit,
  issuer: findIssuer,
};

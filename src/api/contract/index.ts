import type { z } from 'zod';
import { accountRoutes } from './account.ts';
import { activityRoutes } from './activity.ts';
import { apiKeyRoutes } from './api-keys.ts';
import { assignmentRoutes } from './assignments.ts';
import { audienceRoutes } from './audience.ts';
import { authenticationRoutes } from './authentication.ts';
import { authorRoutes } from './authors.ts';
import { brandRoutes } from './brand.ts';
import { briefRoutes } from './brief.ts';
import { clientAreaRoutes } from './client-area.ts';
import { commentRoutes } from './comments.ts';
import { companyImportRoutes } from './company-import.ts';
import { contentRoutes } from './content.ts';
import { enquiryRoutes } from './enquiries.ts';
import { formRoutes } from './forms.ts';
import { generationRoutes } from './generation.ts';
import { importRoutes } from './imports.ts';
import { insightsRoutes } from './insights.ts';
import { languageRoutes } from './languages.ts';
import { newsletterRoutes } from './newsletter.ts';
import { notificationRoutes } from './notifications.ts';
import { offerRoutes } from './offers.ts';
import { onboardingRoutes } from './onboarding.ts';
import { overviewRoutes } from './overview.ts';
import { peopleRoutes } from './people.ts';
import { releaseRoutes } from './release.ts';
import { segmentRoutes } from './segments.ts';
import { senderRoutes } from './senders.ts';
import { sequenceRoutes } from './sequences.ts';
import { settingsRoutes } from './settings.ts';
import { siteRoutes } from './sites.ts';
import { socialRoutes } from './social.ts';
import { socialPostRoutes } from './social-posts.ts';
import { streamRoutes } from './stream.ts';
import { subscriberRoutes } from './subscribers.ts';
import { systemRoutes } from './system.ts';
import { tagRoutes } from './tags.ts';
import { twoFactorRoutes } from './two-factor.ts';
import { webhookRoutes } from './webhooks.ts';

/** Every call of the API. Browsers import only its types, so zod stays out of their bundles. */
export const contract = {
  ...authenticationRoutes,
  ...accountRoutes,
  ...twoFactorRoutes,
  ...brandRoutes,
  ...assignmentRoutes,
  ...peopleRoutes,
  ...onboardingRoutes,
  ...companyImportRoutes,
  ...settingsRoutes,
  ...languageRoutes,
  ...contentRoutes,
  ...clientAreaRoutes,
  ...streamRoutes,
  ...notificationRoutes,
  ...overviewRoutes,
  ...activityRoutes,
  ...systemRoutes,
  ...audienceRoutes,
  ...generationRoutes,
  ...releaseRoutes,
  ...commentRoutes,
  ...socialRoutes,
  ...socialPostRoutes,
  ...newsletterRoutes,
  ...segmentRoutes,
  ...sequenceRoutes,
  ...tagRoutes,
  ...subscriberRoutes,
  ...senderRoutes,
  ...insightsRoutes,
  ...offerRoutes,
  ...formRoutes,
  ...enquiryRoutes,
  ...apiKeyRoutes,
  ...briefRoutes,
  ...webhookRoutes,
  ...siteRoutes,
  ...authorRoutes,
  ...importRoutes,
};

export type Contract = typeof contract;
export type RouteKey = keyof Contract;

type Nothing = Record<never, never>;
type Side = 'sent' | 'parsed';
type Infer<Schema, As extends Side> = As extends 'sent' ? z.input<Schema> : z.output<Schema>;

type PathNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | PathNames<Rest> : never;

export type PathParams<Key extends RouteKey> = Record<PathNames<Key>, string>;

export type Query<Key extends RouteKey, As extends Side = 'sent'> = Contract[Key] extends { query: infer Schema }
  ? Infer<Schema, As>
  : Nothing;

export type Body<Key extends RouteKey, As extends Side = 'sent'> = Contract[Key] extends { body: infer Schema }
  ? Infer<Schema, As>
  : undefined;

export type UploadField<Key extends RouteKey> = Contract[Key] extends { upload: infer Name extends string }
  ? Name
  : never;

export type Reply<Key extends RouteKey> = Contract[Key] extends { reply: infer Schema } ? z.output<Schema> : undefined;

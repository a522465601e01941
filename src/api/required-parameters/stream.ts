import { company, type RequiredParameters } from './shape.ts';

const titled = { ...company, title: true } as const;

export const stream = {
  'GET stream_plugin/streamed-articles': company,
  'GET stream_plugin/content-types': company,
  'GET stream_plugin/services': company,
  'GET stream_plugin/industry_category': company,
  'GET stream_plugin/company': company,
  'GET stream_plugin/first-paint': company,
  'GET stream_plugin/article-preview': titled,
  'GET stream_plugin/event-preview': titled,
  'GET stream_plugin/webinar-preview': titled,
  'GET stream_plugin/report-preview': titled,
  'GET stream_plugin/guide-preview': titled,
  'GET stream_plugin/article-content': titled,
  'GET stream_plugin/{event_id}/event-content': company,
  'GET stream_plugin/{webinar_id}/webinar-content': company,
  'GET stream_plugin/{report_id}/report-content': company,
  'GET stream_plugin/{guide_id}/guide-content': company,
} satisfies Partial<RequiredParameters>;

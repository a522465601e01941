import { company, type RequiredParameters } from './shape.ts';

const titled = { ...company, title: true } as const;

export const stream = {
  'GET stream_plugin/streamed-articles': company,
  'GET stream_plugin/first-paint': company,
  'GET stream_plugin/article-preview': titled,
  'GET stream_plugin/article-content': titled,
} satisfies Partial<RequiredParameters>;

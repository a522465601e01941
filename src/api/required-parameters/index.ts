import { audience } from './audience.ts';
import { companies } from './companies.ts';
import { content } from './content.ts';
import { generation } from './generation.ts';
import { insights } from './insights.ts';
import { newsletter } from './newsletter.ts';
import { release } from './release.ts';
import type { RequiredParameters } from './shape.ts';
import { social } from './social.ts';
import { stream } from './stream.ts';

/**
 * The query parameters and files that each call needs; path parameters are read from the path.
 * The type makes a missing or surplus entry a compile error.
 */
export const requiredParameters: RequiredParameters = {
  ...companies,
  ...content,
  ...stream,
  ...audience,
  ...generation,
  ...release,
  ...social,
  ...newsletter,
  ...insights,
};

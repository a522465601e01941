import { z } from 'zod';

export const problem = z
  .object({
    detail: z.string().describe('A sentence to show to the person'),
    code: z.string().describe('A stable name for programs'),
  })
  .meta({ id: 'Problem' });

const fieldProblem = z.object({
  loc: z.array(z.union([z.string(), z.int()])).describe('`body`, `query` or `path`, then the way to the field'),
  msg: z.string(),
  type: z.string(),
});

export const validationProblem = z
  .object({ detail: z.array(fieldProblem), code: z.literal('validation_error') })
  .meta({ id: 'ValidationProblem' });

export type FieldProblem = z.output<typeof fieldProblem>;

import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Run } from '../../../api/contract/generation.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { users } from '../accounts/index.ts';
import { companyIdColumn } from '../companies/index.ts';
import { items } from '../content/index.ts';
import type { Problem } from './model/failure.ts';
import type { Edit, Task } from './tasks/task.ts';

/** One request to generate something. Its work is done in steps. */
export const runs = pgTable(
  'generation_runs',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    kind: text().$type<Run['kind']>().notNull(),
    status: text().$type<Run['status']>().notNull().default('running'),
    itemId: text().references(() => items.id, { onDelete: 'cascade' }),
    fromVersion: integer(),
    /** The item was live when the run was requested, so the result may change it without asking again. */
    wasLive: boolean().notNull().default(false),
    usesModel: boolean().notNull(),
    total: integer().notNull(),
    done: integer().notNull().default(0),
    problem: jsonb().$type<Problem>(),
    isDismissed: boolean().notNull().default(false),
    /** Null for an automatic refill of the pool. */
    requestedBy: text().references(() => users.id, { onDelete: 'set null' }),
    createdAt: instant().notNull(),
    endedAt: instant(),
  },
  (table) => [
    index().on(table.companyId, table.createdAt),
    index().on(table.itemId),
    uniqueIndex('one_running_per_item').on(table.itemId).where(sql`status = 'running'`),
  ],
);

export const steps = pgTable(
  'generation_steps',
  {
    id: idColumn(),
    runId: text()
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    companyId: companyIdColumn().notNull(),
    task: jsonb().$type<Task>().notNull(),
    state: text().$type<'open' | 'done' | 'held' | 'failed' | 'dropped'>().notNull().default('open'),
    /**
     * When a worker may claim it. A live worker keeps moving this forward, so a dead one's step becomes due again.
     */
    dueAt: instant().notNull(),
    /** Identifies the current attempt. Only the worker that has this value may finish the step. */
    claim: text(),
    attempts: integer().notNull().default(0),
    startedAt: instant(),
    problem: jsonb().$type<Problem>(),
    heldEdit: jsonb().$type<Edit>(),
  },
  (table) => [
    index().on(table.runId),
    index().on(table.companyId, table.startedAt),
    index().on(table.dueAt).where(sql`state = 'open'`),
  ],
);

export const preferences = pgTable('generation_preferences', {
  companyId: companyIdColumn().notNull().primaryKey(),
  poolTarget: integer().notNull(),
  monthlyCap: integer().notNull(),
});

export const usage = pgTable(
  'generation_usage',
  {
    companyId: companyIdColumn().notNull(),
    /** As `2027-03`, in the company's zone. */
    month: text().notNull(),
    generations: integer().notNull().default(0),
    inputTokens: bigint({ mode: 'number' }).notNull().default(0),
    outputTokens: bigint({ mode: 'number' }).notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.month] })],
);

export type RunRow = typeof runs.$inferSelect;
export type Step = typeof steps.$inferSelect;
export type Preferences = typeof preferences.$inferSelect;

import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { CallToAction, Form } from '../../../api/contract/forms.ts';
import { companyIdColumn } from '../companies/index.ts';
import { items } from '../content/index.ts';
import { tags } from '../tags/index.ts';

/** Every version is kept, also of a deleted form, since an open or cached page may still send it. */
export const formVersions = pgTable(
  'form_versions',
  {
    formId: text().notNull(),
    version: integer().notNull(),
    companyId: companyIdColumn().notNull(),
    /** No version of a deleted form is. */
    isCurrent: boolean().notNull(),
    fields: jsonb().$type<Omit<Form, 'id' | 'version'>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.formId, table.version] }), index().on(table.companyId)],
);

/** What a form adds to whoever sends it. */
export const formTags = pgTable(
  'form_tags',
  {
    formId: text().notNull(),
    tagId: text()
      .notNull()
      .references(() => tags.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.formId, table.tagId] }), index().on(table.tagId)],
);

/** A company without a row has the default. */
export const callsToAction = pgTable('calls_to_action', {
  companyId: companyIdColumn().notNull().primaryKey(),
  entries: jsonb().$type<CallToAction[]>().notNull(),
});

/** The form whose questions an event or webinar asks. */
export const signUpForms = pgTable('sign_up_forms', {
  itemId: text()
    .primaryKey()
    .references(() => items.id, { onDelete: 'cascade' }),
  companyId: companyIdColumn().notNull(),
  formId: text().notNull(),
});

// Only the server renders a form, so readers get no script for it until `element.ts` is needed.
import { createElement, type ReactNode } from 'react';
import type { Form } from '../../src/api/contract/forms.ts';
import { enquiryConsent } from '../../src/api/forms.ts';
import type { Translate, Words } from '../../src/api/messages.ts';
import { LOOKS } from '../components/ask.tsx';
import { Icon } from '../components/icon.tsx';
import { FORM_TAG } from '../element/tag.ts';
import { TranslateContext, useT } from '../words.ts';
import { Labelled, Questions } from './questions.tsx';

export interface FormInput {
  form: Form;
  company: { name: string; slug: string };
  /** The item that it is part of. */
  itemId?: string;
  /** The address of `element.ts`, built. */
  script: string;
  t: Translate;
  /** What that script needs. Absent for English. */
  words?: Words;
}

/** What brings a form or a call button to life. */
export function FormElement({ children, ...input }: FormInput & { children: ReactNode }): ReactNode {
  const { company, itemId, script, words } = input;
  const attributes = { company: company.slug, item: itemId, script, words: words && JSON.stringify(words) };
  return createElement(FORM_TAG, attributes, <TranslateContext value={input.t}>{children}</TranslateContext>);
}

export function EnquiryForm({ form, company }: FormInput): ReactNode {
  const t = useT();
  const field = { part: 'field', dir: 'auto' };
  const { requires_phone } = form;
  return (
    <div className="enquiry" part="form">
      {/* Outside a dialog this method sends nothing, so without the script nothing typed ends up in an address. */}
      <form method="dialog" noValidate aria-label={form.title} data-form={form.id} data-version={form.version}>
        <div className="lead-in" dir="auto">
          <strong part="form-title">{form.title}</strong>
          {form.introduction && <span>{form.introduction}</span>}
        </div>
        <Labelled label={t('Your name')} required>
          <input {...field} name="name" autoComplete="name" required />
        </Labelled>
        <Labelled label={t('Your email')} required half>
          {/* Not type="email", with which Chromium turns straße.example into strasse.example, another domain. */}
          <input {...field} name="email" inputMode="email" autoComplete="email" autoCapitalize="none" required />
        </Labelled>
        <Labelled label={t('Your phone')} required={requires_phone} half>
          <input {...field} name="phone" type="tel" autoComplete="tel" required={requires_phone} />
        </Labelled>
        <input className="unseen" name="homepage" tabIndex={-1} autoComplete="off" aria-hidden="true" />
        <Questions questions={form.questions} />
        {form.asks_message && (
          <Labelled label={t('Message')}>
            <textarea {...field} name="message" rows={4} />
          </Labelled>
        )}
        <label className="question tick">
          <span>{enquiryConsent(t, company.name)}</span>
          <input name="consent" type="checkbox" required />
        </label>
        <div className="actions">
          <button type="submit" {...LOOKS.primary} aria-busy="false">
            <span>{form.button_label}</span>
          </button>
        </div>
      </form>
      <div className="lead-in sent" part="form-thanks" role="status" tabIndex={-1} dir="auto" hidden>
        <Icon name="done" />
        <strong>{t('Thank you')}</strong>
        <span>{form.thanks}</span>
      </div>
    </div>
  );
}

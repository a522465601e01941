import { renderToStaticMarkup } from 'react-dom/server';
import type { FirstPaint } from '../../src/api/contract/stream.ts';
import { CallButton } from '../components/call-button.tsx';
import { EnquiryForm, FormElement, type FormInput } from '../forms/markup.tsx';
import css from '../styles/form-alone.css?inline';
import { brandCss } from './brand.ts';
import { languageOf } from './language.ts';
import type { FormOptions } from './options.ts';
import { Sprite } from './sprite.tsx';

/** A form for within the stream. */
export function renderForm(input: FormInput): string {
  return renderToStaticMarkup(
    <FormElement {...input}>
      <EnquiryForm {...input} />
    </FormElement>,
  );
}

interface FormPaintInput extends FormInput {
  phone: string | null;
  color: string | null;
  options: FormOptions;
}

/** What the loader puts in the shadow root of `<content-form>`. */
export function renderFormPaint({ phone, color, options, ...input }: FormPaintInput, ignored: string[]): FirstPaint {
  const { formId, show, label, theme } = options;
  const warnings = [...ignored];
  if (formId && formId !== input.form.id) warnings.push(`There is no form "${formId}", so the standard one is shown.`);
  if (show === 'call' && !phone) warnings.push('The company has no phone number to call.');
  const html = renderToStaticMarkup(
    <div className="stream" part="stream" {...languageOf(input.t)} data-theme={theme}>
      <Sprite />
      <FormElement {...input}>
        {show === 'call' ? phone && <CallButton {...{ phone, label }} look="primary" /> : <EnquiryForm {...input} />}
      </FormElement>
    </div>,
  );
  return { html, css: css + brandCss(color), warnings };
}

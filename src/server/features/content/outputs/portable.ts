import { withFormsAsButtons } from '../../../../api/document/forms.ts';
import { type Markup, writeDocument } from '../../../../api/document/write.ts';
import { t } from '../../../platform/languages/current.ts';
import { readForShowing, type Whereabouts } from './addresses.ts';

/** For where none of our styles or scripts reach: only elements that mean the same everywhere. */
export const PORTABLE: Markup = {
  video: ({ attrs, childCount }) => [
    'figure',
    { id: attrs.anchor },
    ['p', ['a', { href: attrs.url }, t('Watch: {title}', { title: attrs.title })]],
    ...(childCount > 0 ? [['figcaption', 0]] : []),
  ],
  button: ({ attrs }) => ['p', { id: attrs.anchor }, ['a', { href: attrs.href }, ['strong', 0]]],
  // Feed readers strip an `aside`, text and all.
  callout: ({ attrs }) => ['blockquote', { id: attrs.anchor }, 0],
  question: ({ attrs }) => ['div', { id: attrs.anchor }, 0],
  questionTitle: () => ['h4', 0],
  footnotes: () => ['div', ['hr'], ['ol', 0]],
};

/** A body as a feed carries it. `url` is its page. */
export function portableHtml(stored: string, url: string, whereabouts: Whereabouts): string {
  return writeDocument(withFormsAsButtons(t, readForShowing(stored, whereabouts), url), PORTABLE);
}

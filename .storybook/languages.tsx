import type { Decorator } from '@storybook/react';
import compile from 'icu-minify/compile';
import { TranslateContext } from '../plugin/words.ts';
import { type Translate, translator } from '../src/api/messages.ts';
import { useLanguage } from '../src/dashboard/data/language.ts';

type Catalogue = Record<string, Record<string, string>>;

const files = import.meta.glob<Catalogue>('../languages/*.json', { eager: true, import: 'default' });
const catalogues = new Map<string, Catalogue>([
  ['en', {}],
  ...Object.entries(files).map(([path, file]) => [path.replace(/.*\/|\.json$/g, ''), file] as const),
]);
const names = new Intl.DisplayNames('en', { type: 'language' });

export const languageSwitch = {
  description: 'The company’s language',
  toolbar: {
    icon: 'globe',
    dynamicTitle: true,
    items: Array.from(catalogues.keys(), (value) => ({ value, title: names.of(value) })),
  },
};

function translatorOf(language: string): Translate {
  const entries = Object.values(catalogues.get(language) ?? {}).flatMap(Object.entries);
  return translator({ language, messages: Object.fromEntries(entries.map(([key, text]) => [key, compile(text)])) });
}

/** Shows the stream's components and the dashboard's in the language that the toolbar names. */
export const inChosenLanguage: Decorator = (Story, { globals: { language } }) => {
  if (useLanguage.getState().translate.language !== language)
    useLanguage.setState({ translate: translatorOf(language) });
  return (
    <TranslateContext key={language} value={useLanguage.getState().translate}>
      <Story />
    </TranslateContext>
  );
};

import type { Preview } from '@storybook/react';
import { inChosenLanguage, languageSwitch } from './languages.tsx';

const preview: Preview = {
  decorators: [inChosenLanguage],
  globalTypes: { language: languageSwitch },
  initialGlobals: { language: 'en' },
  parameters: { a11y: { test: 'error' } },
};

export default preview;

import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { TagList } from './tag-list.tsx';

test('a tag that is not confirmed says so', () => {
  const markup = renderToStaticMarkup(<TagList tags={['Regular']} unconfirmed={['Quote']} />);
  expect(markup.match(/(?<=>)[^<]+/g)).toEqual(['Regular', 'Quote (not confirmed)']);
});

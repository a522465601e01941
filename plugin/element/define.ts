import r2wc from '@r2wc/react-to-web-component';
import { Reader } from './reader.tsx';
import { READER_TAG } from './tag.ts';

if (!customElements.get(READER_TAG)) {
  customElements.define(READER_TAG, r2wc(Reader, { props: { painted: 'json', scope: 'string' } }));
}

/** The private element inside the shadow root of `<content-stream>`. */
export const READER_TAG = 'tributary-reader';

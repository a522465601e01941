import type { EditorView } from '@tiptap/pm/view';
import type { Image } from '../../../../api/contract/fields.ts';
import type { FigureSource } from '../../../../api/document/addresses.ts';
import { isA } from '../../../../api/document/schema.ts';
import { describeError } from '../../../../api/errors.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import type { Host } from '../field.ts';
import { addBlock, placesOf, writeOnAt } from '../model/nodes.ts';
import { whilePending } from './pending.ts';

const OWN_IMAGE = /\/files\/companies\/\w+\/images\//;

/** The site that an image is shown from, unless it is stored here. */
export function otherSiteOf(src: string): string | undefined {
  return OWN_IMAGE.test(src) || !URL.canParse(src) ? undefined : new URL(src).hostname;
}

const sourceOf = ({ url, width, height }: Image): FigureSource => ({ src: url, width, height });

export async function uploadImage({ companyName }: Host, image_file: Blob): Promise<FigureSource> {
  return sourceOf(await api('POST items/images', { params: { company_name: companyName }, form: { image_file } }));
}

/** In the order given. A file that is refused is named to the writer, and stops no other. */
export async function uploadImages(host: Host, files: File[]): Promise<FigureSource[]> {
  const stored: FigureSource[] = [];
  for (const file of files) {
    try {
      stored.push(await uploadImage(host, file));
    } catch (error) {
      host.tell([`${t('{name} was not added.', { name: file.name })} ${t(describeError(error))}`]);
    }
  }
  return stored;
}

/** Adds images at `at`: to the gallery that is there, as a new gallery if they are several, or else as a figure. */
export async function addImages(
  view: EditorView,
  host: Host,
  files: File[],
  { at = view.state.selection.to, asGallery = files.length > 1 } = {},
): Promise<void> {
  const label = t('Uploading {count, plural, one {# image} other {# images}}…', { count: files.length });
  const { result, pos } = await whilePending(view, { pos: at, label }, uploadImages(host, files));
  const { tr, schema, selection } = view.state;
  const figures = result.map((source) => schema.node('figure', source));
  const [first] = figures;
  if (!first) return;

  const $pos = tr.doc.resolve(pos);
  if (isA($pos.parent, 'gallery')) tr.insert(pos, figures);
  else if ($pos.depth > 1 && isA($pos.node(-1), 'gallery')) tr.insert($pos.after(), figures);
  else {
    const block = asGallery ? schema.node('gallery', null, figures) : first;
    const start = addBlock(tr, block, pos);
    if (selection.to === pos) writeOnAt(tr, start + block.nodeSize);
  }
  view.dispatch(tr);
}

/** Not a step of its own for Undo: the picture is the same. */
export function showCopies(view: EditorView, copies: Map<string, FigureSource>): void {
  const { tr, doc } = view.state;
  for (const { node, pos } of placesOf(doc, ({ attrs }) => copies.has(attrs.src))) {
    for (const [name, value] of Object.entries(copies.get(node.attrs.src) ?? {})) tr.setNodeAttribute(pos, name, value);
  }
  if (tr.docChanged) view.dispatch(tr.setMeta('addToHistory', false));
}

export async function copyImages(view: EditorView, host: Host, addresses: string[]): Promise<void> {
  const isShown = (url: string): boolean =>
    !view.isDestroyed && placesOf(view.state.doc, ({ attrs }) => attrs.src === url).length > 0;
  for (const url of new Set(addresses.filter(otherSiteOf))) {
    // A save may have copied it meanwhile.
    if (!isShown(url)) continue;
    try {
      const copy = await api('POST items/images/copy', { body: { company_name: host.companyName, url } });
      if (isShown(url)) showCopies(view, new Map([[url, sourceOf(copy)]]));
    } catch (error) {
      host.tell([
        `${t('An image from {site} was not copied, and is shown from there.', { site: otherSiteOf(url) ?? url })} ${t(describeError(error))}`,
      ]);
    }
  }
}

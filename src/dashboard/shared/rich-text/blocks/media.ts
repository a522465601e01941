import {
  ArrowLeft,
  ArrowRight,
  CloudDownload,
  Image,
  ImagePlus,
  Images,
  Link,
  Pencil,
  Replace,
  Text,
  Video,
} from 'lucide-react';
import { videoBlock } from '../../../../api/document/read/media.ts';
import { isA } from '../../../../api/document/schema.ts';
import { videoAt } from '../../../../api/document/videos.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import { notifyError } from '../../../ui/feedback/toast.tsx';
import { addImages, copyImages, otherSiteOf, uploadImages } from '../clipboard/images.ts';
import { whilePending } from '../clipboard/pending.ts';
import type { Field, Insertable, Tool } from '../field.ts';
import { moveBlock } from '../model/moving.ts';
import { addBlock, inSchema, type Placed, setAttributes, writeOnAt } from '../model/nodes.ts';
import { askFor, type Question } from './questions-dialog.tsx';
import { captionTool } from './settings.ts';

function chooseImages(multiple: boolean, take: (files: File[]) => Promise<void>): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: 'image/*',
    multiple,
    hidden: true,
  });
  for (const end of ['change', 'cancel']) input.addEventListener(end, () => input.remove());
  input.addEventListener('change', () => input.files?.length && take([...input.files]).catch(notifyError));
  // Safari reports no choice for an input outside the document.
  document.body.appendChild(input).click();
}

const videoQuestions = (url = '', title = ''): Record<'url' | 'title', Question> => ({
  url: {
    label: t('Address'),
    hint: t('Of a video on YouTube or Vimeo. Nothing is loaded from there until a reader plays it.'),
    value: url,
    isRequired: true,
    check: (address) => (videoAt(address) ? undefined : t('This is not the address of a video on YouTube or Vimeo.')),
  },
  title: { label: t('Video title'), hint: t('Shown on the video until it plays.'), value: title },
});

export function addImage(field: Field): void {
  chooseImages(false, (files) => addImages(field.editor.view, field, files));
}

export const MEDIA_BLOCKS: Insertable[] = [
  {
    label: msg('Image'),
    hint: msg('With a caption and a link'),
    icon: Image,
    keywords: 'picture photo figure gif upload',
    insert: addImage,
  },
  {
    label: msg('Gallery'),
    hint: msg('Several images side by side'),
    icon: Images,
    keywords: 'pictures photos',
    insert: (field) => chooseImages(true, (files) => addImages(field.editor.view, field, files, { asGallery: true })),
  },
  {
    label: msg('Video'),
    hint: msg('From YouTube or Vimeo'),
    icon: Video,
    keywords: 'embed film youtube vimeo',
    insert: (field) =>
      askFor(field, {
        title: t('Add video'),
        questions: videoQuestions(),
        apply({ url, title }) {
          const { tr, schema } = field.editor.state;
          const video = videoBlock(url, title);
          if (video) field.editor.view.dispatch(writeOnAt(tr, addBlock(tr, inSchema(schema, video)) + video.nodeSize));
        },
      }),
  },
];

async function replaceImage(field: Field, { pos }: Placed, files: File[]): Promise<void> {
  const { editor } = field;
  const arrived = await whilePending(editor.view, { pos: pos + 1, label: t('Uploading…') }, uploadImages(field, files));
  const [source] = arrived.result;
  const $pos = editor.state.doc.resolve(arrived.pos);
  // The description was of the other picture.
  if (source && isA($pos.parent, 'figure')) setAttributes(editor, $pos.before(), { ...source, alt: '' });
}

export function figureTools(field: Field, figure: Placed): Tool[] {
  const { editor } = field;
  const { src, alt, href } = figure.node.attrs;
  const describe = (): void =>
    askFor(field, {
      title: t('Alt text'),
      questions: {
        alt: {
          label: t('What it shows'),
          hint: t('For readers who cannot see it. Leave empty if it only decorates.'),
          value: alt,
        },
      },
      apply: (answers) => setAttributes(editor, figure.pos, answers),
    });
  const link = (): void =>
    askFor(field, {
      title: t('Link the image'),
      questions: { href: { label: t('Address'), value: href, isLink: true, isRequired: true } },
      apply: (answers) => setAttributes(editor, figure.pos, answers),
      remove: href && { label: t('Remove link'), run: () => setAttributes(editor, figure.pos, { href: null }) },
    });
  const copy = {
    label: t('Copy it here'),
    icon: CloudDownload,
    isNamed: true,
    run: () => void copyImages(editor.view, field, [src]),
  };
  const order = [
    { label: t('Move earlier'), icon: ArrowLeft, run: () => void moveBlock(editor, -1, [figure]) },
    { label: t('Move later'), icon: ArrowRight, run: () => void moveBlock(editor, 1, [figure]) },
  ];
  return [
    ...(otherSiteOf(src) ? [copy] : []),
    { label: alt ? t('Alt text') : t('Add alt text'), icon: Text, isNamed: true, run: describe },
    { label: href ? t('Edit the image’s link') : t('Link the image'), icon: Link, run: link },
    {
      label: t('Replace image'),
      icon: Replace,
      run: () => chooseImages(false, (files) => replaceImage(field, figure, files)),
    },
    ...(isA(editor.state.doc.resolve(figure.pos).parent, 'gallery') ? order : []),
  ];
}

export function galleryTools(field: Field, gallery: Placed): Tool[] {
  const at = gallery.pos + gallery.node.nodeSize - 1;
  const add = (): void => chooseImages(true, (files) => addImages(field.editor.view, field, files, { at }));
  return [{ label: t('Add images'), icon: ImagePlus, run: add }, captionTool(field, gallery, t('Gallery caption'))];
}

export function videoTools(field: Field, { node, pos }: Placed): Tool[] {
  const run = (): void =>
    askFor(field, {
      title: t('Edit video'),
      questions: videoQuestions(node.attrs.url, node.attrs.title),
      apply: ({ url, title }) =>
        setAttributes(field.editor, pos, { ...videoBlock(url, title)?.attrs, anchor: node.attrs.anchor }),
    });
  return [{ label: t('Edit video'), icon: Pencil, isNamed: true, run }];
}

// Finds the merge tags in a wording, and says what is wrong with those that could not be filled.

import { MERGE_TAGS, type MergeTagName, writeMergeTag } from '../../../../api/merge-tags.ts';
import { t } from '../../../platform/languages/current.ts';

export interface MergeTag {
  name: MergeTagName;
  fallback: string;
}

type Replace = (tag: MergeTag) => string;

/** Stands where formatting starts or ends. No stored text holds it, since the database refuses it. */
const SEAM = '\0';
const TAG = /\{\{([^{}|\n]{0,100})(?:\|([^{}\n]{0,200}))?\}\}/g;
const MAILCHIMP = /\*\|([\w:]{1,60})\|\*/;
const FROM_MAILCHIMP: Record<string, MergeTagName> = { FNAME: 'first_name', NAME: 'name', EMAIL: 'email' };
const BROKEN = new RegExp(`\\{\\{|\\}\\}|\\{%|\\{\\s?(${Object.keys(MERGE_TAGS).join('|')})\\b`, 'i');
const FORMATTING = /^<\/?(a|strong|em|u|s|sub|sup)[ >]/;

function tagOf(written: string, fallback = ''): MergeTag | undefined {
  const name = written.trim().toLowerCase();
  return Object.hasOwn(MERGE_TAGS, name) ? { name: name as MergeTagName, fallback: fallback.trim() } : undefined;
}

/** Anything else between braces stays as it was typed. */
export function replaceTags(text: string, replace: Replace): string {
  return text.replace(TAG, (written, name: string, fallback?: string) => {
    const tag = tagOf(name, fallback);
    return tag ? replace(tag) : written;
  });
}

/** Stored HTML escapes every angle bracket that is not markup, even in attributes. */
function partsOf(stored: string): { written: string; kind: 'markup' | 'code' | 'text' }[] {
  let isCode = false;
  return stored.split(/(<[^<>]*>)/).map((written) => {
    if (/^<\/?code[ >]/.test(written)) isCode = written[1] !== '/';
    return { written, kind: written.startsWith('<') ? 'markup' : isCode ? 'code' : 'text' };
  });
}

const unescaped = (html: string): string =>
  html.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** Only in a body's words. Code is left alone, which is how a letter can show braces. */
export function replaceTagsInBody(stored: string, replace: Replace): string {
  const inText = (text: string): string =>
    replaceTags(text, ({ name, fallback }) => replace({ name, fallback: unescaped(fallback) }));
  return partsOf(stored)
    .map(({ written, kind }) => (kind === 'text' ? inText(written) : written))
    .join('');
}

/** What is wrong with the first tag that could not be filled, and how to mend it. */
export function faultInText(text: string): string | undefined {
  const seamless = text.replaceAll(SEAM, '');
  const [foreign, field = ''] = MAILCHIMP.exec(seamless) ?? [];
  if (foreign) {
    const ours = FROM_MAILCHIMP[field.toUpperCase()];
    return ours
      ? t('{tag} is Mailchimp’s merge tag, and readers would see it as it is. Write {ours} instead.', {
          tag: foreign,
          ours: writeMergeTag(t, ours),
        })
      : t('{tag} is Mailchimp’s merge tag, and readers would see it as it is. Remove it.', { tag: foreign });
  }
  for (const [written, name = '', fallback = ''] of seamless.matchAll(TAG)) {
    if (!tagOf(name)) {
      const known = Object.keys(MERGE_TAGS).map((each) => `{{${each}}}`);
      return t('{tag} is not a merge tag. Use one of these: {known}.', { tag: written, known: known.join(', ') });
    }
    if (/\||^\s*default\s*:/.test(fallback)) {
      return t('{tag} has more than plain words after its bar. Write it like {example}.', {
        tag: written,
        example: writeMergeTag(t, 'first_name'),
      });
    }
  }
  const split = [...text.matchAll(/\{\0*\{[^{}\n]{0,400}\}\0*\}/g)].find(([written]) => written.includes(SEAM));
  if (split) {
    return t('Only a part of {tag} is formatted or linked. Format all of it alike, or type it again.', {
      tag: split[0].replaceAll(SEAM, ''),
    });
  }
  const rest = replaceTags(seamless, () => SEAM);
  const at = rest.search(BROKEN);
  if (at >= 0) {
    const word =
      /\S{0,30}$/.exec(rest.slice(Math.max(0, at - 30), at))?.[0] +
      (/^.{1,30}\S{0,30}/.exec(rest.slice(at))?.[0] ?? '');
    return t('The merge tag at “{word}” is not complete. Write it like {example}, with two braces on each side.', {
      word: word.replaceAll(SEAM, '…'),
      example: writeMergeTag(t, 'first_name'),
    });
  }
  // Mail programs make a link of what looks like one, and a name must never choose where that leads.
  const address = seamless
    .replace(TAG, SEAM)
    .split(/\s/)
    .find((word) => word.includes(SEAM) && /:\/\/|www\./i.test(word));
  return (
    address &&
    t('A merge tag cannot be part of a web address, as in {address}. Remove it there.', {
      address: address.slice(0, 100).replaceAll(SEAM, '{{…}}'),
    })
  );
}

export function faultInBody(stored: string): string | undefined {
  const parts = partsOf(stored);
  for (const { written } of parts.filter(({ kind }) => kind === 'markup')) {
    const [tag] = /(\{\{|%7B%7B|\*\|\w|\*%7C\w)[^"]{0,40}/i.exec(written) ?? [];
    if (tag)
      return t('A merge tag cannot be in a link’s address or a picture’s description. Remove {tag} there.', { tag });
  }
  const words = parts.map(({ written, kind }) => {
    if (kind === 'text') return unescaped(written);
    return FORMATTING.test(written) ? SEAM : '\n';
  });
  // The editor reads the stars of a typed Mailchimp tag as emphasis.
  return faultInText(words.join('').replace(/(?<!\*)\0(\|[\w:]{1,60}\|)\0/g, '*$1*'));
}

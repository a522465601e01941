import type { MergeTagName } from '../../../../api/merge-tags.ts';

export interface Reader {
  email: string;
  name: string;
}

/** For a copy that is nobody's: every tag shows its fallback. */
export const NO_READER: Reader = { email: '', name: '' };

export const MAX_NAME_LENGTH = 100;

const TITLE = /^(mr|mrs|ms|miss|mx|dr|prof|rev|sir|herr|frau|mme|sra?)\.?$/i;
/** Anyone can type a name for another's address, and mail programs make a link of these. */
const LIKE_AN_ADDRESS = /@|:\/\/|www\.|[\p{L}\d-]{3}\.\p{L}{2}|\.(com|net|org|co|ly|me|io)\b/iu;

/** What each tag stands for, on one line. Empty where it is unknown. */
export function tagValuesOf(reader: Reader): Record<MergeTagName, string> {
  const written = reader.name.replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  const name = written.length > MAX_NAME_LENGTH || LIKE_AN_ADDRESS.test(written) ? '' : written;
  return { first_name: firstNameOf(name), name, email: reader.email };
}

function firstNameOf(name: string): string {
  // “Reyes, Dana”, but not “Dana Reyes, DDS”.
  const inOrder = /^\S+, ?(.+)$/.exec(name)?.[1] ?? name.replace(/,.*/, '');
  const words = inOrder.split(' ');
  const untitled = words.filter((word) => !TITLE.test(word));
  // “Dr. Reyes” has no first name.
  return untitled.length === 1 && words.length > 1 && inOrder === name ? '' : (untitled[0] ?? '');
}

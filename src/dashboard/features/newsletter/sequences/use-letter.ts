import { useEffect, useRef, useState } from 'react';
import type { Sequence, SequenceLetter } from '../../../../api/contract/sequences.ts';
import { ApiError } from '../../../../api/errors.ts';
import { newRequestKey } from '../../../../api/request.ts';
import { MAX_DELAY_DAYS } from '../../../../api/sequences.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { storage } from '../../../data/storage.ts';
import { reload } from '../../../data/use-api.ts';
import { warn } from '../../../ui/feedback/toast.tsx';
import { type ApiForm, useApiForm } from '../../../ui/forms/use-api-form.ts';
import { ask } from '../../../ui/overlays/ask.tsx';
import { useUnsavedKey } from '../drafts/unsaved.ts';

/** The day is kept as it was typed. */
type Values = Pick<SequenceLetter, 'subject' | 'content' | 'items'> & { delay_days: string };

/** In this browser, so that Back, a closed tab or an expired sign-in loses nothing. */
interface Unsaved {
  values: Values;
  /** The version that they started from. */
  version?: number;
  requestKey: string;
}

interface LetterForm {
  form: ApiForm<Values>;
  isChanged: boolean;
  isRestored: boolean;
  /** False if the writer chose to keep a colleague's version. */
  save(values: Values): Promise<boolean>;
  revert(): void;
}

const DAYS_BETWEEN = 3;

export const wordingOf = ({ subject, content, items }: Values) => ({
  subject,
  content,
  item_ids: items.map(({ id }) => id),
});

const gistOf = (values: Values): string => JSON.stringify([wordingOf(values), values.delay_days]);

function valuesOf({ letters }: Sequence, letter?: SequenceLetter): Values {
  const nextDay = Math.min(MAX_DELAY_DAYS, (letters.at(-1)?.delay_days ?? -DAYS_BETWEEN) + DAYS_BETWEEN);
  const { subject = '', content = '', items = [], delay_days = nextDay } = letter ?? {};
  return { subject, content, items, delay_days: String(delay_days) };
}

/** A letter is saved only when the writer says so, since one that is saved may go out within a minute. */
export function useLetter(sequence: Sequence, letter?: SequenceLetter): LetterForm {
  const key = useUnsavedKey()(letter?.id ?? sequence.id);
  const [kept] = useState(() => storage.getJson<Unsaved>(key));
  const [base, setBase] = useState({ values: valuesOf(sequence, letter), version: kept.version ?? letter?.version });
  const [requestKey] = useState(() => kept.requestKey ?? newRequestKey());
  const form = useApiForm<Values>({ ...base.values, ...kept.values });
  const [isRestored, setRestored] = useState(Boolean(kept.values));

  const mayExist = useRef(Boolean(kept.requestKey));

  const values = form.watch();
  const isChanged = gistOf(values) !== gistOf(base.values);
  const text = isChanged ? JSON.stringify({ values, version: base.version, requestKey } satisfies Unsaved) : null;
  useEffect(() => storage.set(key, text), [key, text]);

  async function store(typed: Values): Promise<{ notices: string[] } | undefined> {
    // An empty field must be refused, not read as day 0.
    const body = { ...wordingOf(typed), delay_days: typed.delay_days.trim() ? Number(typed.delay_days) : -1 };
    const patch = ({ id }: SequenceLetter, version?: number) =>
      api('PATCH sequence_letters/{letter_id}', { params: { letter_id: id }, body: { ...body, version } });
    if (!letter) {
      const params = { sequence_id: sequence.id };
      const isRepeat = mayExist.current;
      mayExist.current = true;
      const made = await api('POST sequences/{sequence_id}/letters', { params, body, requestKey });
      // After a lost reply this is the letter of the first try, which lacks what was typed since.
      return isRepeat ? patch(made, made.version) : made;
    }
    return patch(letter, base.version).catch(async (error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'stale_version')) throw error;
      await reload();
      const text = t('Someone else has changed this letter since you opened it. Discard your changes to see theirs.');
      return (await ask({ title: t('Replace their version?'), text, action: t('Save mine') }))
        ? patch(letter)
        : undefined;
    });
  }

  return {
    form,
    isChanged,
    isRestored: isRestored && isChanged,
    async save(typed) {
      const saved = await store(typed);
      if (!saved) return false;
      storage.set(key, null);
      for (const notice of saved.notices) warn(notice);
      return true;
    },
    revert() {
      const latest = valuesOf(sequence, letter);
      setBase({ values: latest, version: letter?.version });
      setRestored(false);
      form.reset(latest);
    },
  };
}

import { useEffect, useRef, useState } from 'react';
import type { Newsletter } from '../../../../api/contract/newsletter.ts';
import { ApiError } from '../../../../api/errors.ts';
import { newRequestKey } from '../../../../api/request.ts';
import { useCompany } from '../../../data/company.ts';
import { isGone } from '../../../data/gone.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { storage } from '../../../data/storage.ts';
import { reload } from '../../../data/use-api.ts';
import { notify } from '../../../ui/feedback/toast.tsx';
import { type ApiForm, useApiForm } from '../../../ui/forms/use-api-form.ts';
import {
  changesBetween,
  differ,
  FIELDS,
  readUnsaved,
  type Unsaved,
  useUnsavedKey,
  type Values,
  valuesOf,
  wordingOf,
} from './unsaved.ts';

/** What the writer must be told. `updated`: a colleague's version has replaced the one they had read. */
export type News = { kind: 'restored' | 'updated' | 'deleted' } | { kind: 'conflict'; theirs: Newsletter };

export interface DraftProps {
  /** As the server last answered. Absent until the first save. */
  stored?: Newsletter;
  onCreated: (newsletter: Newsletter) => void;
}

export interface Draft {
  form: ApiForm<Values>;
  /** The version that the form started from, or last saved. */
  base?: Newsletter;
  news?: News;
  isChanged: boolean;
  /** A handler that saves, and goes on only if the saved version is the one that the writer sees. */
  withSaved(next: (saved: Newsletter) => unknown): () => void;
  /** Saves the changes on top of a colleague's version, or anew if the draft was deleted. */
  insist(): void;
  /** Drops what is unsaved. */
  revert(): void;
  /** Drops what this browser keeps, once the draft is deleted. */
  forget(): void;
  /** Runs a call that names a version. False if someone else came first, which the screen then says. */
  unlessOvertaken(call: () => Promise<unknown>): Promise<boolean>;
}

const read = ({ id }: Newsletter): Promise<Newsletter> =>
  api('GET newsletter/{newsletter_id}', { params: { newsletter_id: id } });

export function useDraft({ stored, onCreated }: DraftProps): Draft {
  const { company_name } = useCompany();
  const keyOf = useUnsavedKey();
  const [kept] = useState(() => readUnsaved(keyOf(stored?.id)));
  const opening = { ...valuesOf(stored), ...kept.changes };
  const isRestored = differ(valuesOf(stored), opening);
  const form = useApiForm<Values>(opening);
  // Under the version of its unsaved changes, so that they never pass over what was saved since.
  const [base, setBase] = useState(stored && { ...stored, version: (isRestored && kept.version) || stored.version });
  const [news, setNews] = useState<News | undefined>(() => {
    if (stored && base?.version !== stored.version) return { kind: 'conflict', theirs: stored };
    return isRestored ? { kind: 'restored' } : undefined;
  });
  /** What a save sent whose reply never came. */
  const unanswered = useRef<Values>(undefined);

  const [requestKey] = useState(() => kept.requestKey ?? newRequestKey());
  const changes = changesBetween(valuesOf(base), form.watch());
  const isChanged = Object.keys(changes).length > 0;
  const key = keyOf(base?.id);
  const text = isChanged ? JSON.stringify({ changes, version: base?.version, requestKey } satisfies Unsaved) : null;
  // Only on a change, so that an idle second tab does not erase the first one's.
  useEffect(() => storage.set(key, text), [key, text]);

  useEffect(() => {
    if (!stored || !base || stored.version <= base.version || form.busy) return;
    // The writer's own save is no colleague's version, and must not replace what they have typed since.
    if (unanswered.current && !differ(stored, unanswered.current)) setBase(stored);
    else if (!isChanged) meet(stored);
  });

  function show(latest?: Newsletter, said?: News): void {
    setBase(latest);
    setNews(said);
    form.reset(valuesOf(latest));
  }

  function meet(theirs: Newsletter): void {
    const typed = form.getValues();
    if (differ(valuesOf(base), typed) && differ(theirs, typed)) setNews({ kind: 'conflict', theirs });
    else show(theirs, { kind: 'updated' });
  }

  async function unlessOvertaken(call: () => Promise<unknown>): Promise<boolean> {
    try {
      await call();
      return true;
    } catch (error) {
      const code = error instanceof ApiError && error.code;
      if (base && isGone(error)) setNews({ kind: 'deleted' });
      else if (base && code === 'stale_version') meet(await read(base));
      else if (code === 'not_a_draft') await reload();
      else throw error;
      return false;
    }
  }

  async function patch(over: Newsletter, sent: Values, known: Newsletter): Promise<Newsletter> {
    const landed = unanswered.current && (await read(over));
    const isOwn = landed && unanswered.current && !differ(landed, unanswered.current);
    const [from, version] = isOwn ? [landed, landed.version] : [known, over.version];
    if (isOwn) setBase(landed);
    unanswered.current = sent;
    const body = { ...wordingOf(changesBetween(from, sent)), version };
    const saved = await api('PATCH newsletter/{newsletter_id}', { params: { newsletter_id: over.id }, body });
    unanswered.current = undefined;
    return saved;
  }

  /** If an earlier try made the draft, that one gets what was typed since, unless someone has taken it over. */
  async function create(sent: Values): Promise<Newsletter> {
    const body = { ...wordingOf(sent), company_name };
    const made = await api('POST newsletter/', { body, requestKey });
    if (made.status !== 'draft' || made.version > 1) return api('POST newsletter/', { body });
    return differ(made, sent) ? patch(made, sent, made) : made;
  }

  /** Without `over`, it makes a new draft. */
  async function store(sent: Values, over?: Newsletter): Promise<Newsletter> {
    const saved = await (over && base ? patch(over, sent, base) : create(sent));
    const typedSince = changesBetween(sent, form.getValues());
    const answered = changesBetween(sent, saved);
    for (const name of FIELDS) if (name in answered && !(name in typedSince)) form.setValue(name, saved[name]);
    setBase(saved);
    setNews(undefined);
    if (!over) {
      storage.set(key, null);
      onCreated(saved);
    }
    return saved;
  }

  const withSaved: Draft['withSaved'] = (next) =>
    form.submit((sent) =>
      unlessOvertaken(async () => {
        const saved = await store(sent, base);
        const own = changesBetween(valuesOf(base), sent);
        const isAsSeen = Object.keys(changesBetween(sent, saved)).every((name) => name in own);
        if (isAsSeen) await next(saved);
        else setNews({ kind: 'updated' });
      }),
    );

  return {
    ...{ form, base, isChanged, withSaved, unlessOvertaken },
    news: news?.kind === 'restored' && !isChanged ? undefined : news,
    insist: form.submit(async (sent) => {
      const over = news?.kind === 'conflict' ? news.theirs : undefined;
      if (await unlessOvertaken(() => store(sent, over))) notify(t('Draft saved'));
    }),
    revert() {
      const latest = news?.kind === 'conflict' ? news.theirs : base;
      show(latest);
      notify(t('Your changes are discarded'), { undo: () => form.reset({ ...valuesOf(latest), ...changes }) });
    },
    forget: () => storage.set(key, null),
  };
}

import { useEffect, useState } from 'react';
import { type Translate, translator } from '../../src/api/messages.ts';
import { api } from '../element/api.ts';
import type { Setup } from '../screen.ts';
import { useT } from '../words.ts';

/** Undefined while the dialogs' messages are on their way. Without them a dialog still works, in English. */
export function useDialogWords({ company, words }: Setup, isWanted: boolean): Translate | undefined {
  const ofStream = useT();
  const [loaded, setLoaded] = useState<{ t: Translate }>();
  const isMissing = words && (!loaded || (loaded.t === ofStream && isWanted));
  useEffect(() => {
    if (!isMissing) return;
    api('GET stream_plugin/words', { params: { company_name: company } }).then(
      (found) => setLoaded({ t: translator(found) }),
      () => setLoaded({ t: ofStream }),
    );
  }, [company, isMissing, ofStream]);
  return words ? loaded?.t : ofStream;
}

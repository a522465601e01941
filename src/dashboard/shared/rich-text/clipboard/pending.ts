import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet, type EditorView } from '@tiptap/pm/view';
import { t } from '../../../data/language.ts';

interface Place {
  pos: number;
  label: string;
}

function signOf({ label }: Place): HTMLElement {
  return Object.assign(document.createElement('span'), { className: 'pending', role: 'status', textContent: label });
}

/** The places at which something will be inserted once it has arrived. They follow what is typed meanwhile. */
export const pendingPlaces: Plugin<Map<symbol, Place>> = new Plugin({
  state: {
    init: () => new Map(),
    apply(tr, places) {
      const next = new Map([...places].map(([id, place]) => [id, { ...place, pos: tr.mapping.map(place.pos, -1) }]));
      const [id, place]: [symbol?, Place?] = tr.getMeta(pendingPlaces) ?? [];
      if (id && place) next.set(id, place);
      else if (id) next.delete(id);
      return next;
    },
  },
  props: {
    decorations(state) {
      const places = [...(pendingPlaces.getState(state)?.values() ?? [])];
      const signs = places.map((place) =>
        Decoration.widget(place.pos, () => signOf(place), { key: place.label, side: -1 }),
      );
      return DecorationSet.create(state.doc, signs);
    },
  },
});

/** Shows `label` at `pos` until `work` ends. Returns its result and where that place is by then. */
export async function whilePending<Result>(
  view: EditorView,
  place: Place,
  work: Promise<Result>,
): Promise<{ result: Result; pos: number }> {
  const id = Symbol();
  view.dispatch(view.state.tr.setMeta(pendingPlaces, [id, place]));
  try {
    const result = await work;
    if (view.isDestroyed) throw new Error(t('The text was closed before its images arrived. Add them again.'));
    return { result, pos: pendingPlaces.getState(view.state)?.get(id)?.pos ?? place.pos };
  } finally {
    if (!view.isDestroyed) view.dispatch(view.state.tr.setMeta(pendingPlaces, [id]));
  }
}

import { TableKit } from '@tiptap/extension-table';
import { Placeholder } from '@tiptap/extensions';
import type { DOMOutputSpec } from '@tiptap/pm/model';
import { type AnyExtension, type EditorOptions, Extension, flattenExtensions, Mark, Node } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { HEADING_LEVELS, schema } from '../../../../api/document/schema.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import { clipboard } from '../clipboard/clipboard.ts';
import { pendingPlaces } from '../clipboard/pending.ts';
import type { Host } from '../field.ts';
import { Captions } from './captions.ts';
import { MovingBlocks } from './moving.ts';
import { NODE_VIEWS } from './node-views.ts';
import { tidying } from './tidy.ts';

/** Gives one of tiptap's extensions the model's markup. Its commands, keys and Markdown shortcuts stay. */
function withModelMarkup(extension: AnyExtension): AnyExtension {
  const { name } = extension;
  if (extension instanceof Mark) {
    return extension.extend({
      renderHTML: ({ mark }) => schema.spec.marks.get(name)?.toDOM?.(mark, true) as DOMOutputSpec,
    });
  }
  const toDOM = schema.spec.nodes.get(name)?.toDOM;
  if (!(extension instanceof Node && toDOM)) return extension;
  const view = NODE_VIEWS[name];
  return extension.extend({ renderHTML: ({ node }) => toDOM(node), addNodeView: () => view ?? null });
}

function adapted<Options, Storage>(kit: Extension<Options, Storage>): Extension<Options, Storage> {
  return kit.extend({
    addExtensions() {
      return this.parent?.().map(withModelMarkup) ?? [];
    },
  });
}

const KITS = [
  adapted(StarterKit).configure({
    heading: { levels: [...HEADING_LEVELS] },
    link: { openOnClick: false, defaultProtocol: 'https', markdownLinks: true },
    dropcursor: { color: 'var(--accent)', width: 2 },
    trailingNode: false,
  }),
  adapted(TableKit),
];

const inKits = new Set(flattenExtensions(KITS).map(({ name }) => name));
const isOurs = (name: string): boolean => !inKits.has(name);

/** The nodes and marks that tiptap has no extension for. */
const OWN = [
  ...Object.keys(schema.nodes)
    .filter(isOurs)
    .map((name) => Node.create({ name })),
  ...Object.keys(schema.marks)
    .filter(isOurs)
    .map((name) => Mark.create({ name })),
].map(withModelMarkup);

const PROMPTS: Record<string, string> = { heading: msg('Heading'), questionTitle: msg('The question'), button: '' };

/** An editor whose structure is the model's own, so that it can hold whatever is stored. */
export function editorOptions(host: Host): Partial<EditorOptions> {
  return {
    schemaSpec: schema.spec,
    // They would turn the asterisks of text that is moved into formatting.
    enablePasteRules: false,
    extensions: [
      ...KITS,
      ...OWN,
      Captions,
      MovingBlocks,
      Placeholder.configure({
        includeChildren: true,
        placeholder: ({ node }) => t(PROMPTS[node.type.name] ?? msg('Write, or type / to insert')),
      }),
      Extension.create({
        name: 'body',
        priority: 2000,
        extendNodeSchema: ({ name }) => ({ leafText: schema.spec.nodes.get(name)?.leafText }),
        addProseMirrorPlugins: () => [clipboard(host), pendingPlaces, tidying],
      }),
    ],
  };
}

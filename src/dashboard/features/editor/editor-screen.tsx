import { type ReactNode, use, useEffect, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import type { Item } from '../../../api/contract/item.ts';
import { CompanyContext, chooseCompany } from '../../data/company.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import type { ItemRef } from '../items/calls.ts';
import { editorPath, typeAt } from '../items/paths.ts';
import { useItem } from '../items/use-item.ts';
import { Editor } from './editor.tsx';

export function EditorScreen(): ReactNode {
  const { kind = '', id } = useParams();
  const [, navigate] = useLocation();
  const [createdId, setCreatedId] = useState<string>();
  const type = typeAt(kind);
  if (!type) return <NotFound />;
  if (id && id !== createdId) return <StoredItem key={id} type={type} id={id} />;

  // The first save gives the item an address; the same editor stays open, with its cursor and history.
  function onCreated(item: Item): void {
    setCreatedId(item.id);
    navigate(editorPath(item.type, item.id), { replace: true });
  }
  return <Editor key={type} type={type} onCreated={onCreated} />;
}

function StoredItem(ref: ItemRef): ReactNode {
  const query = useItem(ref);
  const owner = use(CompanyContext).companies.find((company) => company.company_name === query.data?.company_name);

  // A link may lead to an item of another company than the current one.
  useEffect(() => {
    if (owner) chooseCompany(owner);
  }, [owner]);

  return (
    <Loaded query={query} fallback={<Spinner page />} quiet>
      {(item) => <Editor type={item.type} stored={item} />}
    </Loaded>
  );
}

import type { ReactNode } from 'react';
import { type Navigation, NavigationContext } from '../navigation.ts';
import type { Screen } from '../screen.ts';
import { useT } from '../words.ts';
import { Item } from './item.tsx';
import { KeepInTouch } from './keep-in-touch.tsx';
import { List } from './list.tsx';
import { Missing, Notice } from './notice.tsx';

export interface StreamProps {
  screen: Screen;
  navigation: Navigation;
  /** Another screen is on its way. */
  busy?: boolean;
}

/** The part of the stream that changes as a visitor moves about. */
export function Stream({ screen, navigation, busy = false }: StreamProps): ReactNode {
  const t = useT();
  return (
    <NavigationContext value={navigation}>
      <div className="screen" aria-busy={busy}>
        {screen.kind === 'list' && <List {...screen} />}
        {screen.kind === 'item' && <Item key={screen.item.id} {...screen} />}
        {screen.kind === 'missing' && <Missing place={screen.place} />}
        {screen.kind === 'failed' && (
          <Notice title={t('This could not be loaded')} action={{ label: t('Try again'), to: screen.place }}>
            {t('Check your connection, or come back in a moment.')}
          </Notice>
        )}
      </div>
      {!navigation.options.compact && <KeepInTouch />}
    </NavigationContext>
  );
}

import type { ComponentProps, ReactNode } from 'react';
import { useNavigation } from '../navigation.ts';
import type { Place } from '../place.ts';

export function Link({ to, ...rest }: ComponentProps<'a'> & { to: Place }): ReactNode {
  return <a {...useNavigation().linkTo(to)} {...rest} />;
}

/** A link out of the stream. It opens a new tab, since most sites refuse to be shown in a frame. */
export function OutsideLink(props: ComponentProps<'a'>): ReactNode {
  return <a target={props.href?.startsWith('http') ? '_blank' : '_top'} rel="noopener" {...props} />;
}

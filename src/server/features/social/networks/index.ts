import { callbackPath, type Network } from '../../../../api/networks.ts';
import type { Config } from '../../../platform/settings/config.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import type { Adapter } from './adapter.ts';
import { facebook } from './facebook.ts';
import { gbp } from './gbp.ts';
import { instagram } from './instagram.ts';
import { linkedin } from './linkedin.ts';
import { twitter } from './twitter.ts';

export const ADAPTERS: Record<Network, Adapter> = { facebook, instagram, linkedin, twitter, gbp };

export function missingSettings({ settings }: Config, network: Network): string[] {
  return Object.keys(ADAPTERS[network].needs).filter((name) => !settings[name as keyof Settings]);
}

export function callbackUrl({ publicUrl }: Config, network: Network): string {
  return publicUrl + callbackPath(network);
}

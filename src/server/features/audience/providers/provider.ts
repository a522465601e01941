import type { ProviderAnswer } from '../../../../api/contract/audience.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Settings } from '../../../platform/settings.ts';

export const TIMEOUT_SECONDS = 15;

/** One trip to a provider and back. */
export interface Trip {
  callbackUrl: string;
  state: string;
  nonce: string;
}

/** Who a provider says that someone is. */
export interface Identity {
  subject: string;
  email?: string;
  emailIsVerified: boolean;
  name?: string;
}

export interface Provider {
  /** The settings to make, each with what it should hold. */
  needs: Partial<Record<keyof Settings, string>>;
  authorizationUrl(platform: Platform, trip: Trip): Promise<URL>;
  identify(platform: Platform, trip: Trip, answer: ProviderAnswer & { code: string }): Promise<Identity>;
}

import { defineEvent } from '../../platform/events/events.ts';

interface About {
  userId: string;
}

interface Limits extends About {
  isLimited: boolean;
  isWriter: boolean;
}

interface Invited {
  /** Follows from the call's `Idempotency-Key`, so that a repeat finds it. */
  invitationId: string;
}

// These concern the agency and name no company, so that a deleted company leaves no trace in them.
export const adminInvited = defineEvent<Limits & Invited>('admin.invited');
export const limitsChanged = defineEvent<Limits>('admin.limits-changed');
export const adminRemoved = defineEvent<About>('admin.removed');

// One for each company of a client or a limited admin.
export const accessGranted = defineEvent<About>('access.granted');
export const accessEnded = defineEvent<About>('access.ended');
export const clientInvited = defineEvent<About & Invited>('client.invited');

export const twoFactorChanged = defineEvent<About & { isOn: boolean }>('two-factor.changed');
export const twoFactorRequired = defineEvent<{ isRequired: boolean }>('two-factor.required');

/** Once for the agency if they joined its team, or once for each company of a client. */
export const invitationAccepted = defineEvent('invitation.accepted');

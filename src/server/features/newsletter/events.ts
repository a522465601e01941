import { defineEvent } from '../../platform/events/events.ts';

/** Someone has asked for a draft to go out, now or later. */
export const newsletterOrdered = defineEvent<{ subject: string; isLater: boolean }>('newsletter.ordered');

/** A reader has marked it as spam. */
export const newsletterReported = defineEvent<{ subject: string }>('newsletter.reported');

export const sequenceSwitched = defineEvent<{ name: string; isOn: boolean }>('sequence.switched');

import { defineEvent } from '../../platform/events/events.ts';

/** `month` is written like 2027-01. */
export const commentaryChanged = defineEvent<{ month: string; isRemoved: boolean }>('commentary.changed');

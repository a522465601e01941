import { msg } from './messages.ts';

export const LEAD_STATUSES = {
  new: msg('New'),
  contacted: msg('Contacted'),
  won: msg('Won'),
  lost: msg('Lost'),
} as const;

export type LeadStatus = keyof typeof LEAD_STATUSES;

export const leadStatuses = Object.keys(LEAD_STATUSES) as [LeadStatus, ...LeadStatus[]];

import { defineEvent } from '../../platform/events/events.ts';

export const companyCreated = defineEvent('company.created');
/** The company's profile, settings or images changed. */
export const companyChanged = defineEvent('company.changed');
export const companyDeleted = defineEvent<{ partnerId: string; isSample: boolean; name?: string }>('company.deleted');

// These concern the agency and name no company.
export const agencyRenamed = defineEvent<{ name: string }>('agency.renamed');
export const agencyColorChanged = defineEvent<{ isRemoved: boolean }>('agency.color-changed');
export const agencyLogoChanged = defineEvent<{ isRemoved: boolean }>('agency.logo-changed');

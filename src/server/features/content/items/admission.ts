import { and, desc, eq } from 'drizzle-orm';
import { hasTrait } from '../../../../api/content-types.ts';
import type { Confirmation, Warning } from '../../../../api/contract/errors.ts';
import { describeFinding } from '../../../../api/findings.ts';
import { msg } from '../../../../api/messages.ts';
import { conflict } from '../../../http/errors.ts';
import { isConfirmed, keyOf, Unconfirmed } from '../../../http/warnings.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { acceptFindings, openFindings } from '../checks/findings.ts';
import { approvalOf, lacksApproval, recordDecision } from '../queue/approval.ts';
import { decisions } from '../queue/tables.ts';
import { refusalForFonts } from '../reports/fonts.ts';
import type { ItemHead } from '../tables.ts';
import { currentItem } from './find.ts';
import { hasExpired } from './shown.ts';

/** Throws if the item must not be queued or published, even with a confirmation. */
export async function checkPublishable(platform: Platform, company: Company, item: ItemHead): Promise<void> {
  if (item.isOutline) throw conflict('outline', `“${item.title}” is only an outline. Write its text first.`);
  if (hasExpired(item, platform.clock.now()))
    throw conflict('has_ended', `“${item.title}” has ended. Give it a later end first.`);
  const refusal = hasTrait(item.type, 'file') && (await refusalForFonts(company, await currentItem(platform, item.id)));
  if (refusal) throw refusal;
}

/**
 * Records who publishes despite a missing approval, a change request or a finding. Throws, and so rolls back, unless
 * they confirmed it.
 */
export async function admitToStream(
  platform: Platform,
  company: Company,
  heads: ItemHead[],
  { by: userId = null, undo, ...confirmation }: Confirmation & { by?: string | null; undo?: boolean },
): Promise<void> {
  const warnings: Warning[] = [];
  let isUnapproved = false;
  for (const item of heads) {
    // Undo puts back what was live a moment ago.
    const isNew = !(undo && item.publishedOn);
    // An edit lets the queue release the item, but may not be what the client asked for, so warn when publishing by
    // hand.
    const hasObjected = item.verdict === 'changes_requested' && isNew && userId !== null;
    const isObjection = hasObjected || approvalOf(company, item) === 'changes_requested';
    if (isObjection || lacksApproval(company, item)) {
      isUnapproved = true;
      const text = isObjection ? await objectionTo(platform, item) : `The client has not approved “${item.title}”.`;
      if (isNew) warnings.push({ key: keyOf(item.id, item.version, text), text });
      const note = isObjection ? msg('Published over a request for changes.') : msg('Published without approval.');
      await recordDecision(platform, item, { kind: 'overridden', userId, note });
    }
    const findings = isNew ? await openFindings(platform, company, item) : [];
    const named = heads.length > 1 ? `“${item.title}”: ` : '';
    warnings.push(...findings.map((finding) => ({ key: finding.key, text: named + describeFinding(finding) })));
    await acceptFindings(platform, item, findings, userId);
  }
  if (isConfirmed(warnings, confirmation)) return;
  throw new Unconfirmed(isUnapproved ? 'approval_required' : 'open_findings', warnings);
}

async function objectionTo({ db }: Platform, { id, title, version, verdictVersion }: ItemHead): Promise<string> {
  const [last] = await db
    .select()
    .from(decisions)
    .where(and(eq(decisions.itemId, id), eq(decisions.kind, 'changes_requested')))
    .orderBy(desc(decisions.createdAt), desc(decisions.version))
    .limit(1);
  const asks = version === verdictVersion ? 'asks' : 'asked, before the last edit,';
  return `${last?.decidedBy ?? 'The client'} ${asks} for changes to “${title}”: ${last?.note ?? ''}`;
}

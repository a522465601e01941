import type { Role } from '../../../api/contract/authentication.ts';
import { msg } from '../../../api/messages.ts';

/** For each role: sections, each with a few short tips. */
export const GUIDES: Record<Role | 'writer', Record<string, Record<string, string>>> = {
  admin: {
    'From draft to website': {
      '1. Onboard':
        'Choose Onboard a company in the switcher at the top of the sidebar. The more of the intake you answer, the better the drafts.',
      '2. Write': 'In the pool, write something new or choose Generate drafts. Only your team sees the pool.',
      '3. Queue':
        'Queued items go out by themselves, on the schedule under Settings, Release. The client can read and approve them first.',
      '4. Give it a home':
        'Under Website, choose how the stream gets onto the client’s site, and follow the steps once.',
      '5. Share': 'Connect the client’s networks under Settings, Connections. Releases are then posted there too.',
      '6. Show results': 'Newsletter, Leads and Results tell the client what their content earned.',
    },
    'Good to know': {
      'Where to start?':
        'All clients lists every company with what it needs, the neediest first. Its tabs hold one calendar and one table of results.',
      'In a hurry?': 'Ctrl+K, or ⌘K on a Mac, jumps to any company, item or screen.',
      'Closed on Monday?': 'Under Posts, write a social post of its own, with up to four pictures and a time.',
      'Another day?': 'Drag an item in a calendar, or use its Move button. The plus on a day adds one there.',
      'Good for another client?': 'Choose Copy to another client in the item’s row.',
      'Missing something?': 'Lists start with what was added today. Choose All dates, or use Search.',
      'Wrong button?': 'Queue, Publish and Archive each offer Undo, and anything can go back to the pool.',
      'An image, a table or a video?':
        'In the editor, type / to insert any block, and select words to format or link them.',
      'Wrong edit?': 'History, in the editor’s menu, shows the earlier versions and restores any.',
      'A second opinion?':
        'Select words in the editor and choose Comment. It is internal unless you choose With the client.',
      'Closed the tab?': 'Drafts save themselves. Any unsaved text is kept in this browser and returns with the item.',
      'A blog already?': 'Bring it from WordPress, Squarespace or Ghost under Website, Import.',
      'More enquiries?': 'Under Leads, Forms, make a form and choose the call to action under each item.',
      'Someone new?': 'Invite colleagues and clients under People, and choose their companies there.',
      'Who did that?': 'Activity, under People and in each company’s Settings, lists the last 90 days.',
      'A CRM or an assistant?': 'Integrations has webhooks, API keys, and the steps to connect your own AI assistant.',
    },
  },
  writer: {
    'Your drafts': {
      Writing: 'In the pool, write something new or choose Generate drafts. Drafts save themselves.',
      'Handing over': 'An admin queues and publishes. From then on you can read the item, but not change it.',
      'Not worth keeping?': 'Archive a draft. You can put it back in the pool.',
    },
    'Good to know': {
      'Missing something?': 'Lists start with what was added today. Choose All dates, or use Search.',
      'An image, a table or a video?':
        'In the editor, type / to insert any block, and select words to format or link them.',
      'Wrong edit?': 'History, in the editor’s menu, shows the earlier versions and restores any.',
      'A question?': 'Select words in the editor, choose Comment, and type @ to mention a colleague.',
      'Another company?': 'An admin chooses your companies under People.',
    },
  },
  client: {
    [msg('Your content')]: {
      [msg('Queue')]: msg('What your agency has lined up, and when it goes out. Open an item to read it.'),
      [msg('Approving')]: msg('If your agency asks for it, nothing goes out until you choose Approve.'),
      [msg('Want a change?')]: msg('Open the item and choose Ask for changes. It waits until it has been edited.'),
      [msg('A question?')]: msg(
        'Select words and choose Comment on this, or add a comment below the text. The answer is mailed to you.',
      ),
      [msg('Voting')]: msg('Thumbs up or down, with a reason if you like, guide what is written next.'),
      [msg('Stream')]: msg('What visitors can read on your website now, and the archive.'),
    },
    [msg('Your audience')]: {
      [msg('Newsletter')]: msg('Mail items from your stream to subscribers, or let a digest send itself.'),
      [msg('Enquiries')]: msg(
        'Each is mailed to you at once: reply to answer. They are also under Leads, beside your forms.',
      ),
      [msg('Leads')]: msg(
        'Everyone who left their name. Open one to mark them as contacted, won or lost, and to add notes.',
      ),
      [msg('Redeem offers')]: msg('Type a customer’s code or name, and choose Redeem.'),
      [msg('Results')]: msg('Enquiries, value won, leads and views, by item and by source, and a monthly report.'),
      [msg('Posts')]: msg(
        'What goes to your social accounts. Those that need your approval are also at the top of the queue.',
      ),
      [msg('Connections')]: msg('Connect your social accounts, so that new items are posted there.'),
    },
  },
};

import { expect, test } from 'vitest';
import { shippedMigrations } from './migrate.ts';

/** Add each migration when it is released, and never change a line: databases and backups depend on them. */
const RELEASED = [
  { folderMillis: 1798218294968, hash: 'bb43baff84b56832314442fd91bd54d3e5213c33199e51fa7cc4728bda210801' },
  // 0.2.0
  { folderMillis: 1798541060712, hash: 'bc74532703f846e26beabb043f38e3230d21809decef87d0c78918e2b8c5b83d' },
  { folderMillis: 1798541294193, hash: '0707b6d209fe915a097b4fd7e981a82f4780b193a777494e208e24948f712f57' },
  { folderMillis: 1798541323728, hash: '7086fa0cbb7b4a33564cfb371bd7794352398f16d1f717fb8b7117051d71a44e' },
  { folderMillis: 1798543057759, hash: '02f3d67a2584c75de32d2704d617a761d5ec1ba409881545949d9fc4762da777' },
  { folderMillis: 1798551219113, hash: '7c9ba224bd801e040dadd12ab7d4dc32c8434de06edd2aaaa51d073a8e3d6344' },
  { folderMillis: 1798551264930, hash: '19e1187f26b47ca275d4376c44860081eaf5416a84fc1be6cc99ba6f6cf9562b' },
  { folderMillis: 1798553038857, hash: '109038227ada8058b8e137c558b95f8f04646dba992db79d2ede19d84d42be18' },
  { folderMillis: 1798557869850, hash: '9ce92b8869d3d1a083ff5fc84b619f302dddbb94bd32a5f06a1ef2c11def99af' },
  { folderMillis: 1798558549402, hash: '76ade281aafdc516cc96bcfc0d8de6f253a47e5a9a299bd97905628ca1f3aa63' },
  { folderMillis: 1798560340619, hash: '6344d987268dd31f11240ac64c0ffc90575f86828c42ef80f75de4958f796900' },
  { folderMillis: 1798565746527, hash: 'a5978d9497ee8825674260dcb93ca18031334c54cc4735bbd62dfc2f8c0e39be' },
  { folderMillis: 1798566002863, hash: '16803ee08ef77860ae04680f790e5cc4fb5ac755202c52ae94ac9b87891237c5' },
  { folderMillis: 1798566482234, hash: 'b208bb17f9280f39827fbef8ecddac89bd5b74abfdbfb840a06ba1750b8c3986' },
  { folderMillis: 1798566724962, hash: 'd4e12c0b7e6268efe0586bc8e1df9fcf9329b1b9a1edfd473a96f35b1de1c62b' },
  { folderMillis: 1798567836033, hash: '27731b7f923a1c6d3f34980681d97d9c54dd045315a46bc6a231faedf04c5967' },
  { folderMillis: 1798567960863, hash: '6cff14de6063797e276ebc97132c36ebff820ea529ad0f3c97f12032524cdf1a' },
  { folderMillis: 1798568729406, hash: '2bcde9dad2c1337c6eaba5d7c6273b0a6fe44d1370537b91af6d9ab14ab3b6c0' },
  { folderMillis: 1798690839252, hash: '293418d1d8386a854a5ea488074fbba968f4e3589d15b19aff1482b4559a935b' },
  { folderMillis: 1798691138323, hash: '1cfbc7f7975df6ed937696b7d2771edd12642a2800a0e6cb59b5091a699e4774' },
  { folderMillis: 1798692051961, hash: '067525a4c851a2bf56a2cdb6e6933f06b944e4952172330d877f2e81a4725d2e' },
  { folderMillis: 1798692433210, hash: 'b513679814c416391a3f2cfe7af1a95510ded5139d3e6485497b56f0ac957c9a' },
  { folderMillis: 1798692596508, hash: '047954e911c5054d624ceba89e5ed8681e8112201b4833030e1bfb6f8ec55e25' },
  { folderMillis: 1798692748352, hash: '7e68e4cbd0c5e6a102281762ec5542d19e8581fdc8db9d79552a2c9a05db3a76' },
  { folderMillis: 1798695859860, hash: 'c6626bee586d4f99b21a0f9b5995042674c1d5fbf17921ab5f1cb795749b5599' },
  { folderMillis: 1798702733457, hash: '82a8264484c14ea604ec3ca3260f3a8144315d23076ae91304b0e56af7484350' },
  { folderMillis: 1798702912728, hash: 'aee1d63c46f124dfcfbdd87d7624e2453cb844d9f4f559c0c5a4fec7ac01ea80' },
  { folderMillis: 1798703230358, hash: '2263bd1b0dcba343d818194c12929bfa45d82f2ea0f690a6f437be6b8d635132' },
  { folderMillis: 1798704079306, hash: '89f8f1e8c2668c8a6e2226041004653e3269eaab64ca4697430df4271f777977' },
  { folderMillis: 1798704394060, hash: '00d8bc7d796b45eb12d8f6ae7bb7d1ec1b9e87706bb55cb58ae08c9dabc3bf9a' },
  { folderMillis: 1798704598614, hash: 'c793ab4310f02a69a92708e28d98cdc1f6ddbcdfe9d7ddc0936bb80ea0e5cc1a' },
  { folderMillis: 1798706042443, hash: 'af242c272d4a8c722262926dcda97820b0b6f48e40d137ab8d8a11dd411c6681' },
  { folderMillis: 1798714774384, hash: 'a86401017d6ff8d29ee5ca2170714667da2969d04a2757963ead726c0131e6ac' },
  { folderMillis: 1798715273588, hash: '6bac162bc47aa64e61bd54e0c07d31759ffd9f70121ac1e4f95f2f462d0bf1a0' },
  { folderMillis: 1798749743931, hash: '9352157422897890186ca63f1c214adcbc8f7d7b638e1a73f89b1ac0be86715a' },
];

test('released migrations are as they were released', () => {
  expect(shippedMigrations().slice(0, RELEASED.length)).toMatchObject(RELEASED);
});

import { type Endpoint, on } from '../../http/endpoint.ts';
import { readUpload } from '../../http/uploads.ts';
import { changeItemInPath } from './item-routes.ts';
import { storePdf } from './report-file.ts';
import { editItem } from './write.ts';

export const reportEndpoints: Endpoint[] = [
  on('PATCH reports/{report_id}/upload-file', (call) =>
    changeItemInPath('reports', call, async (item, authorship) => {
      const file = await storePdf(call.platform, item, await readUpload(call.request));
      return editItem(call.platform, item, { file }, authorship);
    }),
  ),

  on('DELETE reports/{report_id}/remove_file', (call) =>
    changeItemInPath('reports', call, (item, authorship) => editItem(call.platform, item, { file: null }, authorship)),
  ),
];

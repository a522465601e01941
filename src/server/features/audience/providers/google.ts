import { openIdFlow } from './openid.ts';
import type { Provider } from './provider.ts';

export const google: Provider = {
  needs: {
    SIGN_IN_GOOGLE_CLIENT_ID: 'The ID of an OAuth client of the type “Web application”.',
    SIGN_IN_GOOGLE_CLIENT_SECRET: 'That client’s secret.',
  },
  ...openIdFlow({
    parameters: { scope: 'openid email profile', prompt: 'select_account' },
    client: async ({ config: { settings } }) => ({
      issuer: settings.SIGN_IN_GOOGLE_ISSUER,
      id: settings.SIGN_IN_GOOGLE_CLIENT_ID,
      secret: settings.SIGN_IN_GOOGLE_CLIENT_SECRET,
    }),
  }),
};

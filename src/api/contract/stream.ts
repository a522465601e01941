export const streamRoutes = {};

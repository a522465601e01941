export const insightsRoutes = {};

export const audienceRoutes = {};

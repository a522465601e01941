export const socialRoutes = {};

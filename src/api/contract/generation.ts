export const generationRoutes = {};

export const aiSettings = {};

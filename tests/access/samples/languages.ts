export const values = { language: () => 'es' };

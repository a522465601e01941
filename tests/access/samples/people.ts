export const exceptions = {
  'POST authentication/login': { email: () => 'nobody@example.com', password: () => 'wrong' },
};

export const checksItsOwnCredentials = ['POST authentication/login', 'POST authentication/refresh_token'];

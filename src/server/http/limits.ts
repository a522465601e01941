export const MEGABYTE = 1024 * 1024;

export const MAX_BODY_MB = 4;
export const MAX_UPLOAD_MB = 25;

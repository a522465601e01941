// The names by which a company groups its people. `audience` knows who has which.

export { tags } from './tables.ts';
export { deleteTag, ensureTags, renameTag, tagKey, tagsOf } from './tags.ts';

/** Keeps a learner's globals apart from names that only Clang's libraries declare. */

const suffix = '_newgame2';

/** Puts the names back, in a compiler's messages or a trace. */
export const withOwnNames = (text: string): string => text.replaceAll(suffix, '');

export const renamed = (name: string): string => name + suffix;

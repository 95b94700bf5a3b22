/** Flags are sentences. Those about marks are written with these words, and known by them. */
export const MARK_FLAGS = {
  unmarked: 'it is not marked for',
  conflict: 'two marks conflict',
  forOtherWork: 'its marks were given for other work than now counts',
} as const;

// What the title of a mark means, in a rubric or in a sheet.

/** Two marks with the same key are the same mark. */
export function markKey(title: string): string {
  const key = title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return /^(score)?override(score)?$/.test(key) ? 'override' : key || title;
}

export const isOverride = (title: string): boolean => markKey(title) === 'override';
export const isExcuse = (title: string): boolean => /^excused?$/.test(markKey(title));
export const isComment = (title: string): boolean => /^comments?$/.test(markKey(title));

/** These change the score, but not the most that can be had. */
export function isAdjustment(title: string): boolean {
  return /^((marks|points)?wonback|bonus|extracredit|adjustment|regrade)$/.test(markKey(title));
}

/** Whether it stands for so many points out of so many. */
export function isPlainMark(title: string): boolean {
  return ![isOverride, isExcuse, isComment, isAdjustment].some((is) => is(title));
}

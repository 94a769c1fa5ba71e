// Which differences between two words are likely to be a typo, and not another word.

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']
/** Letters that are mixed up by ear, as in "vindut" or "sertificat". */
const SOUND_ALIKE = ['ai', 'ae', 'ei', 'iy', 'ou', 'cs', 'ck', 'sz', 'tz', 'vw']

function areNeighbours(one: string, other: string) {
  const [first, second] = [one, other].map((letter) => {
    const row = KEY_ROWS.findIndex((keys) => keys.includes(letter))
    // The screen's bottom row starts after the shift key.
    return { row, column: (KEY_ROWS[row]?.indexOf(letter) ?? NaN) + row / 2 }
  })
  return !!first && !!second && Math.abs(first.row - second.row) <= 1 && Math.abs(first.column - second.column) <= 1.5
}

/** For words one edit apart. A letter too many or too few is always likely; a wrong one only if it is near the right one. */
export function isLikelyTypo(typed: string, meant: string) {
  if (typed.length !== meant.length) return true
  const at = Array.from(typed).findIndex((letter, index) => letter !== meant[index])
  const [wrong, right] = [typed.charAt(at), meant.charAt(at)]
  return areNeighbours(wrong, right) || SOUND_ALIKE.some((pair) => pair.includes(wrong) && pair.includes(right))
}

/** Every way to swap two neighbouring letters. The search library counts a swap as two edits. */
export const swapsOf = (word: string) =>
  Array.from(word.slice(1), (next, at) => word.slice(0, at) + next + word.charAt(at) + word.slice(at + 2))

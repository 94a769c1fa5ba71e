export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]

/** Measures the two sides in turns, so that a busy moment of the machine falls on both. The first round warms up. */
export async function mediansInTurns(rounds, measureOurs, measureYardstick) {
  const [ours, yardstick] = [[], []]
  for (let round = 0; round <= rounds; round++) {
    ours.push(await measureOurs())
    yardstick.push(await measureYardstick())
  }
  return { ours: percentile(ours.slice(1), 0.5), yardstick: percentile(yardstick.slice(1), 0.5) }
}

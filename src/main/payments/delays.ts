/** Every wait in the course of a payment, but for the time limit in the config. None of them proves anything. */
export const DELAYS_MS = {
  /** A success page that has been this long without a request under way has said what it has to say for now. */
  quiet: 3000,
  /** From leaving the bank's page until we say that the result is not known. */
  wayBack: 20_000,
  /** A slow backend must not keep the result from someone who has just paid. */
  bookingCheck: 6000,
  /** Between two looks for the booking of a payment on the phone. */
  phonePoll: 4000,
  /** The idle warning waits this long for a 3-D Secure challenge: its ten minutes, and one to get there and back. */
  challenge: 660_000,
}

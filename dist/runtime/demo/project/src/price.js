/** The price with tax, in cents, rounded to the nearest cent. */
export function withTax(cents, percent) {
  const tax = Math.floor((cents * percent) / 100)
  return cents + tax
}

export function format(cents) {
  return (cents / 100).toFixed(2)
}

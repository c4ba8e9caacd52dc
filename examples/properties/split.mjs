/** Divides an amount into shares that differ by at most a cent. */
export function split(cents, people) {
  const rest = cents % people
  return Array.from({ length: people }, (_, index) => Math.floor(cents / people) + Number(index < rest))
}

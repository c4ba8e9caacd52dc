/** Keeps small values between runs. It never throws, and what it returns is untrusted. */
export interface Store {
  get(key: string): Promise<unknown>
  put(key: string, value: unknown): Promise<void>
}

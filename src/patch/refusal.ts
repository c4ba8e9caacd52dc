export const LIMITS = { patchBytes: 16 * 2 ** 20, replyCharacters: 2 ** 20, replyBlocks: 200 }

/** Ends the reading of a patch or reply. The message is the reason, for the user and for the model's next round. */
export class Unusable extends Error {}

/** Ends the reading of a patch that reaches out of the project. The message is the path. */
export class Outside extends Error {}

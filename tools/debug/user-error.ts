/** A mistake in what the user asked for. Nothing has changed. */
export class UserError extends Error {}

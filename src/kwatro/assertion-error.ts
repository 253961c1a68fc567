/** What `Kaart` and `Lijn` throw. Node's own class will not do: it puts `[ERR_ASSERTION]` into its string form. */
export class AssertionError extends Error {
  override readonly name = "AssertionError";
}

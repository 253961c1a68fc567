/** The text of some files, by their paths within a folder. */
export type Files = Readonly<Record<string, string>>;

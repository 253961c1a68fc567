import { InputError, printable } from "../support/input-error.ts";

/** How options reach the files that they name. */
export interface UserFiles {
  isFile(path: string): boolean;
  /** Gives the one path of a file, however it was named, or `undefined` if nothing is there. */
  realPath(path: string): string | undefined;
  /** Gives the labels by which results call some different chart files. */
  labelsFor(paths: readonly string[]): string[];
  /**
   * Reads a whole file.
   * @throws {InputError} If the file cannot be read or has more than `mostBytes`.
   */
  read(path: string, mostBytes: number): Uint8Array;
  /** Tells the user something about a file that is no error, such as a line that was skipped. */
  readonly notice: (text: string) => void;
}

/** The files of a browser, where no path names a file. */
export const NO_FILES: UserFiles = {
  isFile: () => false,
  realPath: () => undefined,
  labelsFor: () => [],
  notice: () => {},
  read(path) {
    throw new InputError(`Cannot read ${printable(path)}: there are no files here. Pass the value itself.`);
  },
};

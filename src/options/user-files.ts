import { InputError, printable } from "../support/input-error.ts";

/** How options reach the files that they name. */
export interface UserFiles {
  isFile(path: string): boolean;
  /** The one path of a file, however it was named, or `undefined` if nothing is there. */
  realPath(path: string): string | undefined;
  /** What results call some different chart files. */
  labelsFor(paths: readonly string[]): string[];
  /** @throws {InputError} If the file cannot be read or is larger. */
  read(path: string, mostBytes: number): Uint8Array;
  /** Tells the user something about a file that is no error, such as a line that was skipped. */
  readonly notice: (text: string) => void;
}

/** For a browser, where no path names a file. */
export const NO_FILES: UserFiles = {
  isFile: () => false,
  realPath: () => undefined,
  labelsFor: () => [],
  notice: () => {},
  read(path) {
    throw new InputError(`Cannot read ${printable(path)}: there are no files here. Pass the value itself.`);
  },
};

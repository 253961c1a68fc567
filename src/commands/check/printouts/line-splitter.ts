import { createDecoder, isBinary, NO_TEXT } from "../../../notation/text.ts";
import { InputError } from "../../../support/input-error.ts";
import { formatNumber } from "../../../support/numbers.ts";

const LONGEST_LINE = 10_000;

/** A chunk is taken a small piece at a time, so that its lines are done with before they count as long-lived. */
const PIECE = 4096;

/** Turns chunks of text or bytes into lines. A chunk may end anywhere. */
export class LineSplitter {
  readonly #onLine: (line: string, number: number) => void;
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  /** The bytes that came before there were three to tell the encoding by. */
  #early: number[] = [];
  #unfinished = "";
  #endedInReturn = false;
  #lines = 0;

  /** Calls `onLine` with each line that is not empty, and its number from 1. */
  constructor(onLine: (line: string, number: number) => void) {
    this.#onLine = onLine;
  }

  /** Takes the next chunk, and throws an `InputError` as soon as a line is too long or the file is no text. */
  add(chunk: string | Uint8Array): void {
    for (let from = 0; from < chunk.length; from += PIECE) {
      this.#split(
        typeof chunk === "string" ? chunk.slice(from, from + PIECE) : this.#decode(chunk.subarray(from, from + PIECE)),
      );
    }
  }

  end(): void {
    this.#split(`${this.#decoder?.decode() ?? ""}\n`);
  }

  #decode(bytes: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(bytes, { stream: true });
    this.#early = [...this.#early, ...bytes];
    if (this.#early.length < 3) return "";
    const start = Uint8Array.from(this.#early.splice(0));
    this.#decoder = createDecoder(start);
    return this.#decode(start);
  }

  #split(piece: string): void {
    if (piece === "") return;
    if (isBinary(piece) || isBinary(this.#unfinished)) throw new InputError(`it ${NO_TEXT}.`);
    const text = this.#endedInReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    this.#endedInReturn = piece.endsWith("\r");
    const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop() ?? "";
    for (const line of lines) {
      this.#checkLength(line);
      this.#lines++;
      if (line !== "") this.#onLine(line, this.#lines);
    }
    this.#checkLength(this.#unfinished);
  }

  #checkLength(line: string): void {
    if (line.length <= LONGEST_LINE) return;
    throw new InputError(
      `line ${this.#lines + 1} is over ${formatNumber(LONGEST_LINE)} characters long, so this is not a printout of games.`,
    );
  }
}

import { type Remote, wrap } from "comlink";

const urls = new Map<string, string>();

/** A Web Worker that exposes `Api` with Comlink. Its calls are rejected when it dies or is ended. */
export class Thread<Api> {
  readonly #worker: Worker;
  readonly #api: Remote<Api>;
  readonly #rejections = new Set<(error: Error) => void>();
  #fault: Error | undefined;

  /** Starts a worker from the text of a classic script. A page that was opened as a file can start no module. */
  constructor(source: string) {
    const url = urls.get(source) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    urls.set(source, url);
    this.#worker = new Worker(url);
    this.#api = wrap(this.#worker);
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.end(new Error(`A worker failed: ${event.message ?? "the browser would not start it"}.`));
    });
  }

  /** How many calls the worker has yet to answer. */
  get load(): number {
    return this.#rejections.size;
  }

  get hasEnded(): boolean {
    return this.#fault !== undefined;
  }

  call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#fault) return reject(this.#fault);
      this.#rejections.add(reject);
      work(this.#api)
        .finally(() => this.#rejections.delete(reject))
        .then(resolve, reject);
    });
  }

  /** Stops the worker at once, whatever it is doing. */
  end(fault = new Error("The worker was stopped.")): void {
    this.#fault ??= fault;
    this.#worker.terminate();
    for (const reject of this.#rejections) reject(this.#fault);
    this.#rejections.clear();
  }
}

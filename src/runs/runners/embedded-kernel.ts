// The kernel where there are no files to read it from.

import { KERNEL_BASE64 } from "#kernel-base64";

const kernelBytes = (): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0));

let compiled: Promise<WebAssembly.Module> | undefined;

export function compileEmbeddedKernel(): Promise<WebAssembly.Module> {
  compiled ??= WebAssembly.compile(kernelBytes());
  return compiled;
}

/** Says whether this browser has WebAssembly, and the SIMD instructions that the kernel is made of. */
export function canRunKernel(): boolean {
  return typeof WebAssembly === "object" && WebAssembly.validate(kernelBytes());
}

/** The built kernel as text, so that a bundler needs no loader for it. The build writes this module. */
export const KERNEL_BASE64: string;

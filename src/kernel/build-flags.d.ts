/** Whether this is the trace build. The build script sets it. */
declare const TRACE: bool;

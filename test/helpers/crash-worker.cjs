// Preloaded into a sweep, this ends a worker thread when it has finished a few tasks.
const { isMainThread, MessagePort } = require("node:worker_threads");

if (!isMainThread) {
  const { postMessage } = MessagePort.prototype;
  let messages = 0;
  MessagePort.prototype.postMessage = function (...args) {
    if (++messages === 4) process.exit(7);
    return postMessage.apply(this, args);
  };
}

// Loaded into every process of the tests. Drawing is most of what a small run costs, so a plot is left blank unless the
// test has called `drawPlots()`. A blank plot holds its spec's digest, so plots that would differ still do.
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const Module = require("node:module");

class View {
  constructor(spec) {
    this.digest = createHash("sha1").update(JSON.stringify(spec)).digest("hex");
  }

  async toSVG() {
    return `<svg id="blank-${this.digest}"><desc>To see this plot, the test must call drawPlots().</desc></svg>`;
  }

  finalize() {}
}

const STAND_INS = new Map([
  ["#browser/vega-lite.cjs", { compile: (spec) => ({ spec }) }],
  ["#browser/vega.cjs", { parse: (spec) => spec, View }],
]);

const { require: load } = Module.prototype;
Module.prototype.require = function (name) {
  return STAND_INS.has(name) && !process.env.TEST_PLOTS ? STAND_INS.get(name) : load.call(this, name);
};

// A page with blank plots does not carry Vega either, which is a megabyte to read, write and compare.
const { readFileSync } = fs;
fs.readFileSync = (file, options) => {
  const isLeftOut = /dist.browser.vega[\w-]*\.c?js$/.test(file) && options === "utf8" && !process.env.TEST_PLOTS;
  return isLeftOut ? "" : readFileSync(file, options);
};

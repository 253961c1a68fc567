/** The version of this package. A test holds it to package.json, which a browser cannot read. */
export const VERSION: string = "0.5.0";

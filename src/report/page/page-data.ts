/** What the page was given as JSON when it was written. */
export function pageData<Data>(): Data {
  return JSON.parse(document.getElementById("data")?.textContent ?? "null");
}

import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { sweep } from "../../../src/index.ts";
import { addressOf, openTab, openWithProfile, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";
import { LAB_URL, openLab, saved, serveLab, simulate, waitForVerdict } from "../../helpers/lab.ts";
import { expectFits, NARROW } from "../../helpers/layout.ts";

const view = (page, name) => page.click(`nav >> text=${name}`);
const setAside = (page) => page.locator("#set-aside p").allTextContents();
const shownRun = async (page) => JSON.parse(await saved(page, "run.json"));
const firstWins = (page) => page.textContent(".data td:last-child");

/** Runs in the page. Adds some records to the two stores, and gives all that they then hold. */
async function stores({ local = {}, simulations = {} } = {}) {
  Object.assign(localStorage, local);
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open("tjugoett-lab");
  opening.onupgradeneeded = () => opening.result.createObjectStore("simulations");
  const transaction = (await done(opening)).transaction("simulations", "readwrite");
  const store = transaction.objectStore("simulations");
  for (const [id, text] of Object.entries(simulations)) store.put(text, id);
  const [ids, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  return { local: { ...localStorage }, simulations: Object.fromEntries(ids.map((id, place) => [id, texts[place]])) };
}

/** Opens the lab in a browser whose storage holds just these records. */
async function openOn(records) {
  const page = await openLab("#view=check");
  await page.evaluate(() => localStorage.clear());
  await page.evaluate(stores, records);
  await page.close();
  return openTab(page, LAB_URL);
}

/** Stands on two cards, in the first game that allows it. */
async function makeChoice(page) {
  const stand = page.getByRole("button", { name: "Stand" });
  do {
    await page.click("text=Deal a game");
    await page.waitForSelector(".choices [aria-disabled=false]");
  } while (await stand.isDisabled());
  await stand.click();
  await page.waitForSelector("#review p");
}

test.each([
  ["disk", () => LAB_URL],
  ["a server", serveLab],
])("from %s, all the work is there when the browser is started again", async (_, findUrl) => {
  const [profile, url] = [scratch(), await findUrl()];
  let page = await openWithProfile(profile, `${url}#view=strategy&decks=2`);
  await page.selectOption("[name=rules]", "tjugoett-home");
  await page.click("[aria-label^='soft 16, 2 cards: stand']");
  await view(page, "My hand");
  await page.keyboard.type("78sk");
  const own = await addressOf(page);
  await page.goto(`${url}#view=practise&hand=5`);
  await makeChoice(page);
  const count = await page.textContent("#tally");
  await view(page, "Odds");
  await simulate(page, { games: "10k" });
  await page.waitForSelector("#pace:has-text('is done')");
  const finished = await shownRun(page);
  await simulate(page, { seats: "3", games: "100G" });
  await page.waitForSelector(".kept");
  await expect.poll(async () => Object.keys((await page.evaluate(stores)).simulations).length).toBe(2);
  await page.context().close();

  page = await openWithProfile(profile, url);
  expect(await addressOf(page)).toBe("#hand=5");
  await waitForVerdict(page);
  await page.click(".kept:has-text('Simulation 1 is kept') >> text=Show it");
  expect(await shownRun(page)).toEqual(finished);
  await page.click(".kept:has-text('Simulation 2 is kept: 3 seats'):has-text('stopped') >> text=Show it");
  const stopped = await shownRun(page);
  await page.reload();
  await page.waitForSelector("#pace:has-text('Simulation 2 is stopped')");
  const before = await firstWins(page);
  await page.click("button:text('Continue')");
  await expect.poll(() => firstWins(page)).not.toBe(before);
  await page.click("button:text('Stop')");
  await page.waitForSelector("#pace");
  const continued = await shownRun(page);
  expect([continued.seed, continued.blocks > stopped.blocks]).toEqual([stopped.seed, true]);

  await view(page, "Practise");
  expect(await page.textContent("#tally")).toBe(count);
  expect(await page.textContent("[name=rules]")).toContain("my own: 2 decks");
  await page.click("text=Bring it back");
  expect(await addressOf(page)).toBe(own);
  await page.click("button:text('Undo')");
  expect(await addressOf(page)).toBe(own.replace("&seen=K", ""));
});

test("a new tab at the last address, or at just a view, has the work and no copy of it", async () => {
  const first = await openLab("#view=hand");
  await first.keyboard.type("78");
  await first.goto(`${LAB_URL}#view=hand&hand=5`);
  await first.waitForSelector("#set-aside");
  for (const [address, shown, other] of [
    ["#view=hand&hand=5", "#view=hand&hand=5", "Work 1, made by you: the hand 7 8"],
    ["#view=practise", "#view=practise&hand=5", "Work 1, made by you: the hand 7 8"],
    ["#view=hand&hand=7.8", "#view=hand&hand=7.8", "Work 2, from a link: the hand 5"],
  ]) {
    const page = await openTab(first, LAB_URL + address);
    expect([await addressOf(page), await setAside(page)]).toEqual([shown, [expect.stringContaining(other)]]);
    await page.close();
  }
});

describe("two tabs", () => {
  test("that change the same work each keep their own, also through a reload, and both are there later", async () => {
    const first = await openLab("#view=hand&hand=7");
    const second = await openTab(first, LAB_URL);
    await second.waitForSelector("#advice dl");
    await second.keyboard.type("9");
    await expect.poll(() => setAside(first)).toEqual([expect.stringContaining("the hand 7 9")]);
    await first.keyboard.type("8");
    await expect.poll(() => setAside(second)).toEqual([expect.stringContaining("the hand 7 8")]);
    for (const page of [second, first]) await page.reload();
    expect(await Promise.all([first, second].map(addressOf))).toEqual(["#view=hand&hand=7.8", "#view=hand&hand=7.9"]);
    for (const page of [first, second]) await page.close();
    const later = await openTab(first, LAB_URL);
    expect([await addressOf(later), await setAside(later)]).toEqual([
      "#view=hand&hand=7.8",
      [expect.stringContaining("the hand 7 9")],
    ]);
  });

  test("lose nothing when one was away while the other changed their work", async () => {
    const first = await openLab("#view=hand&hand=7");
    const second = await openTab(first, LAB_URL);
    await first.goto("about:blank");
    await second.selectOption("[name=rules]", "ochko");
    const isStored = async (page) => JSON.stringify(await page.evaluate(stores)).includes("pack=36");
    await expect.poll(() => isStored(second)).toBe(true);
    await second.close();
    await first.goBack();
    expect([await addressOf(first), await setAside(first)]).toEqual([
      "#view=hand&hand=7",
      [expect.stringContaining("ochko")],
    ]);
  });

  test("add up their practice, and keep each one's simulation until it is deleted", async () => {
    const first = await openLab("#view=practise");
    const second = await openTab(first, LAB_URL);
    for (const page of [first, second]) await makeChoice(page);
    for (const [page, games] of [
      [first, "1k"],
      [second, "2k"],
    ]) {
      await page.waitForSelector("#tally:has-text('of 2 choices')");
      await view(page, "Odds");
      await simulate(page, { games });
      await page.waitForSelector("#pace:has-text('Simulation 1 is done')");
    }
    const later = await openTab(first, LAB_URL);
    await later.waitForSelector(".kept:has-text('Simulation 2')");
    expect(await later.locator(".kept").count()).toBe(2);
    await waitForVerdict(later);
    later.once("dialog", (dialog) => dialog.accept());
    await later.click(".kept:has-text('324') >> text=Delete it");
    await later.waitForSelector(".kept:has-text('324')", { state: "detached" });
    expect(Object.values((await later.evaluate(stores)).simulations)).toEqual([expect.stringContaining('"2k"')]);
  });
});

const VERSION_1 = JSON.parse(fs.readFileSync("test/fixtures/lab-storage-1.json", "utf8"));

test("what was stored in version 1 opens whole, and its simulation goes on to the command line's counts", async () => {
  const page = await openOn(VERSION_1);
  expect(await addressOf(page)).toBe("#view=practise&against=17&hand=5");
  expect(await page.textContent("#tally")).toContain("2 of 4 choices");
  expect(await page.textContent("#wrong-choices li")).toBe(
    "With 7 4: Stand on hard 11 cost 1.8 percentage points: it was better to hit.",
  );
  expect(await page.textContent("[name=rules]")).toContain("my own: 2 decks");
  await view(page, "Odds");
  await waitForVerdict(page);
  await page.click(".kept:has-text('stopped') >> text=Show it");
  await page.click("button:text('Continue')");
  await page.waitForSelector("#pace:has-text('Simulation 1 is done')");
  expect(await firstWins(page)).toBe((await sweep({ games: "20M", seed: 5 })).cells[0].wins.toLocaleString("en"));

  expect(await setAside(page)).toEqual([
    "Work 1, made by you: a strategy chart, the hand 7 8, 1 seen card and the rules (tjugoett-home).",
  ]);
  await page.click("text=Bring it back");
  await page.click("button:text('Undo')");
  expect(await addressOf(page)).toMatch(/^#view=hand&two-aces=both&hand=7\.8&chart=/);
  await view(page, "My strategy");
  await page.waitForSelector("[aria-label^='soft 16, 2 cards: hit']");
  await page.click("button:text('Undo')");
  await page.waitForSelector("[aria-label^='soft 16, 2 cards: stand']");
  expect(await page.locator("details.warning:not(#set-aside)").count()).toBe(0);
});

test("records that are damaged or from a newer lab are named, and stay as they are until all is deleted", async () => {
  const [simulation] = Object.values(VERSION_1.simulations);
  const records = {
    local: {
      "tjugoett-lab/work/1": VERSION_1.local["tjugoett-lab/work/1"].replace('"version":1', '"version":99'),
      "tjugoett-lab/work/2": VERSION_1.local["tjugoett-lab/work/2"].replace("hand=5", "hand=X"),
      "tjugoett-lab/practice/1": '{"version":1,"val',
      "another page's": "work",
    },
    simulations: { cut: simulation.slice(0, 999), newer: simulation.replace(/(format\\": )\d+/, "$199") },
  };
  const page = await openOn(records);
  await page.waitForSelector("#unreadable:has-text('and 2 more')");
  expect(await page.locator("#unreadable li").allTextContents()).toEqual([
    "Work 1 is from a newer version of the lab, which can open it.",
    "Work 2 is damaged.",
    "Practice count 1 is damaged.",
    "and 2 more",
  ]);
  await simulate(page, { games: "1k" });
  await page.waitForSelector("#pace:has-text('Simulation 2 is done')");
  await page.selectOption("[name=rules]", "ochko");
  await view(page, "Practise");
  await makeChoice(page);
  expect(await page.evaluate(stores)).toMatchObject(records);

  const other = await openTab(page, `${LAB_URL}#view=hand&hand=7.8`);
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.click("text=Delete all my work");
  expect(await page.evaluate(stores)).toMatchObject(records);
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("text=Delete all my work");
  for (const tab of [page, other]) await tab.waitForSelector("#verdict strong:text('42.98%')");
  await page.goBack();
  await expect.poll(() => addressOf(page)).toBe("");
  expect(await page.locator("details.warning, .kept").count()).toBe(0);
  const { local, simulations } = await page.evaluate(stores);
  expect([local["another page's"], simulations]).toEqual(["work", {}]);
  expect(JSON.stringify(local)).not.toMatch(/hand=|pack=|practice|"version\\":99/);
});

describe("the lab works, and says that it cannot keep the work,", () => {
  test("where storage is refused", async () => {
    const initScript = () => {
      const get = () => {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    };
    const page = await openLab("#view=hand", { ...NARROW, initScript });
    expect(await page.textContent("#unkept")).toContain("cannot keep your work");
    await page.keyboard.type("78");
    await page.goto(`${LAB_URL}#view=practise&hand=5`);
    await makeChoice(page);
    expect(await page.textContent("#tally")).toContain("of 1 choice");
    await view(page, "Odds");
    await simulate(page, { games: "1k" });
    await page.click("text=Back to the exact odds");
    expect(await page.textContent(".kept")).toContain("Simulation 1 lasts only while this page is open");
    expect(await page.textContent("main")).not.toMatch(/is kept|keeps your work/);
    expect(await seriousFaults(page)).toEqual([]);
    await expectFits(page);
    await page.click("text=Bring it back");
    await page.reload();
    expect(await page.textContent(".cards")).toBe("My cards78");
  });

  test("while local storage is full, and stores it once there is room", async () => {
    const page = await openLab("#view=hand");
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {}
      }
    });
    await page.keyboard.type("78");
    await page.waitForSelector("#unkept");
    await page.goto(`${LAB_URL}#view=hand&hand=5`);
    await page.waitForSelector("#set-aside");
    await page.evaluate(() => localStorage.removeItem("filler"));
    await page.keyboard.type("6");
    await page.waitForSelector("#unkept", { state: "detached" });
    const later = await openTab(page, LAB_URL);
    expect([await addressOf(later), await setAside(later)]).toEqual([
      "#view=hand&hand=5.6",
      [expect.stringContaining("the hand 7 8")],
    ]);
  });

  test("where there is no room for a simulation", async () => {
    const url = await serveLab();
    const page = await openWithProfile(scratch(), "about:blank");
    const browser = await page.context().newCDPSession(page);
    await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(url).origin, quotaSize: 1000 });
    const lab = await openTab(page, url);
    await simulate(lab, { games: "10k" });
    await lab.click("text=Back to the exact odds");
    expect(await lab.textContent(".kept")).toContain("Simulation 1 lasts only while this page is open");
    expect(await lab.isVisible("#unkept")).toBe(true);
  });
});

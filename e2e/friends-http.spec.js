import { launchOptions } from "./browser.js";
import { invite, join, playBoth, test } from "./friends-helpers.js";
import { button, expect, headline, phone } from "./helpers.js";

// Under a name other than localhost, a browser treats this machine as it treats any other on a school's network.
const args = [...(launchOptions.args ?? []), "--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"];
test.use({ launchOptions: { ...launchOptions, args } });

test("all of it works over plain http, without the clipboard", async ({ page, device, ownServer }) => {
  const flags = ["--public-url", "http://classroom.test"];
  const server = await ownServer({ args: flags });
  const url = `http://classroom.test:${server.port}/`;
  flags[1] = url; // the port is known only now
  await server.stop();
  await server.start();

  const link = await invite(page, { url, "Boxes across": "1", "Boxes down": "1" });
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  expect(link).toBe(page.url());
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();

  const guest = await device(phone);
  await guest.goto(link);
  await guest.getByLabel("Your name").evaluate((input) => input.removeAttribute("maxlength"));
  await guest.getByLabel("Your name").press("ControlOrMeta+V");
  await expect(guest.getByLabel("Your name")).toHaveValue(link);
  await join(guest, link);
  await playBoth({ blue: page, red: guest }, "b1 a2 b3 c2");
  await expect(headline(guest)).toHaveText("You win 1–0!");
});

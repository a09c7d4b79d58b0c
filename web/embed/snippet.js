// Help's dialog that writes the frame for a site's page.

/** @import { Api } from "../lib/api.js" */
/** @import { FindAddress } from "../shell/links.js" */
/** @import { Modes } from "../shell/modes.js" */
/** @import { SoloGame } from "./types.js" */
import { t } from "../lib/messages.js";
import { copy, locatePage } from "../shell/links.js";
import { recordOf, write } from "../shell/record.js";
import { urlOf } from "../shell/routes.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText, smallPrint } from "../ui/dom.js";
import { field, select } from "../ui/form.js";
import { levelOf } from "./presets.js";

/** @typedef {{api: Api, modes: Modes, solo: SoloGame, findAddress: FindAddress}} Needs */
/** @typedef {{label: string, presets?: Record<string, string | undefined>, route?: string}} Subject */

/** @param {Needs} needs */
export async function offerSnippet(needs) {
  const [subjects, { address, isLocal }, framers] = await Promise.all([
    subjectsOf(needs),
    locatePage(needs.findAddress),
    needs.api.hasServer ? findFramers() : undefined,
  ]);
  const choice = select(Object.fromEntries(subjects.map(({ label }, i) => [i, label])), "0");
  const code = h("textarea", { class: "snippet", readonly: true, rows: 6, dir: "ltr", spellcheck: "false" });
  const outcome = h("p", { class: "hint", role: "status" });
  const show = () => {
    code.value = snippet(address, subjects[Number(choice.value)]);
    setText(outcome, "");
  };
  choice.addEventListener("change", show);
  code.addEventListener("focus", () => code.select());
  show();
  const run = async () => {
    const copied = await copy(Promise.resolve(code.value));
    if (!copied) code.focus();
    // A page on plain http has no clipboard, but may still use the old command.
    setText(outcome, t(copied || document.execCommand("copy") ? "embed.copied" : "embed.copy-by-hand"));
    return false;
  };
  const warnings = [
    framers?.length === 0 && t("embed.no-framers", { flag: "--embed-origin https://your.site" }),
    isLocal ? t("embed.local") : address.startsWith("http:") && t("embed.plain-http"),
  ];
  openDialog({
    title: t("embed.title"),
    body: [
      ...warnings.flatMap((text) => (text ? h("p", { class: "snippet-warning" }, text) : [])),
      ...(subjects.length > 1 ? [field(t("embed.show"), choice)] : []),
      field(t("embed.paste"), code),
      ...(framers?.length ? [smallPrint(t("embed.framers", { sites: framers.join(" ") }))] : []),
      outcome,
    ],
    buttons: [{ label: t("embed.copy"), primary: true, run }, { label: t("button.close") }],
  });
}

/**
 * What may be embedded just now, the likeliest first.
 * @param {Needs} needs
 * @returns {Promise<Subject[]>}
 */
async function subjectsOf({ api, modes, solo }) {
  const { size, start } = solo.state.view.game;
  const level = levelOf(solo.state);
  const game = {
    label: t("embed.show.game"),
    presets: { size, level, start: start === "american" ? undefined : start },
  };
  const [kind, id] = modes.current.route?.split("/") ?? [];
  if (kind === "lesson" || kind === "puzzle") return [{ label: t(`embed.show.${kind}`), route: `${kind}/${id}` }, game];
  const { moves, drawn = [] } = modes.game.view.game;
  if (moves.length + drawn.length === 0) return [game];
  const link = await write(api, recordOf(modes.game), "link");
  const record = { label: t("embed.show.record"), route: link.slice("#".length) };
  return modes.atHome ? [game, record] : [record, game];
}

/**
 * @param {string} address
 * @param {Subject} subject
 */
function snippet(address, { presets = {}, route }) {
  const { lang } = document.documentElement;
  const given = Object.entries({ ...presets, lang: lang === "en" ? undefined : lang }).filter(([, value]) => value);
  const query = ["embed", ...given.map((pair) => pair.join("="))].join("&");
  const attributes = {
    src: `${address}?${query}${route ? `#${route}` : ""}`,
    title: t("page.title"),
    width: "480",
    height: "520",
    style: "max-width:100%;border:0",
    // So that the frame can tell this page from the site's others, and keep a game for each.
    referrerpolicy: "no-referrer-when-downgrade",
  };
  /** @param {string} text */
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<iframe ${written.join(" ")}></iframe>`;
}

/** The sites that may frame this server, from the policy that browsers go by. Nothing, if that cannot be had. */
async function findFramers() {
  const reply = await fetch(urlOf(""), { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  const sources = /frame-ancestors ([^;,]*)/.exec(reply?.headers.get("Content-Security-Policy") ?? "")?.[1];
  return sources?.split(" ").filter((source) => source && source !== "'none'");
}

// Finds what the oldest supported browser lacks in a script or a style sheet, by MDN's compatibility data.

import { createRequire } from "node:module";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import postcss from "postcss";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const floor = { browser: "safari_ios", version: 16.5 };

/** How the floor spells a feature: "" without a prefix, "-webkit-" with one. Empty if it lacks the feature. */
function spellings(feature) {
  const reached = (version) => Number.parseFloat(String(version).replace("≤", "")) <= floor.version;
  return [feature.__compat.support[floor.browser]]
    .flat()
    .filter((s) => reached(s.version_added) && !reached(s.version_removed) && !s.flags && !s.alternative_name)
    .map((s) => s.prefix ?? "");
}

const lacks = (feature) => feature?.__compat !== undefined && !spellings(feature).includes("");
const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);
const interfaces = { ...data.api, ...data.javascript.builtins };
const instances = { navigator: "Navigator", document: "Document", window: "Window", crypto: "Crypto" };

/** The type of `x` in `x.name` is not known, so a name counts only if every type that has it lacks it at the floor. */
function missingMembers() {
  const members = Object.values(interfaces)
    .filter((type) => !lacks(type))
    .flatMap((type) => Object.entries(type));
  const present = new Set(members.filter(([, feature]) => !lacks(feature)).map(([name]) => name));
  return new Set(members.map(([name]) => name).filter((name) => !present.has(name)));
}

const missing = missingMembers();

export function scriptFaults(source) {
  const faults = [];
  simple(parse(source, { ecmaVersion: 2023, sourceType: "module" }), {
    Identifier({ name }) {
      if (lacks(own(interfaces, name) ?? own(data.api.Window, name))) faults.push(name);
    },
    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== "Identifier") return;
      const type = own(interfaces, own(instances, object.name) ?? object.name);
      const feature = own(type, `${property.name}_static`) ?? own(type, property.name);
      if (feature ? lacks(feature) : missing.has(property.name)) faults.push(`.${property.name}`);
    },
  });
  return faults;
}

export function styleFaults(source) {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const faults = [];
  const check = (text, pattern, find) => {
    for (const [whole, name] of text.matchAll(pattern)) if (lacks(find(name))) faults.push(whole);
  };
  const sheet = postcss.parse(source);
  sheet.walkAtRules(({ name, params }) => {
    if (lacks(atRules[name])) faults.push(`@${name}`);
    check(params, /\((?:min-|max-)?([\w-]+)/g, (feature) => atRules[name]?.[feature]);
  });
  sheet.walkRules((rule) => {
    check(rule.selector, /::?([\w-]+)/g, (name) => !name.startsWith("-") && selectors[name]);
    // The first browsers with nesting drop a nested rule that begins with an element's name.
    if (isNested(rule)) faults.push(...rule.selectors.filter((s) => /^[a-z]/i.test(s)).map((s) => `nested ${s}`));
  });
  sheet.walkDecls(({ prop, value, parent }) => {
    const feature = properties[prop];
    const spelt = (prefix) => parent.some((sibling) => sibling.prop === prefix + prop);
    if (!prop.startsWith("-") && lacks(feature) && !spellings(feature).some(spelt)) faults.push(prop);
    for (const word of lacks(feature) ? [] : value.split(/[\s,/]+/))
      if (lacks(feature?.[word])) faults.push(`${prop}: ${word}`);
    check(value, /([\w-]+)\(/g, (name) => types[name] ?? types.color[name] ?? types.gradient[name]);
    check(value, /\d([a-z]+)/g, (unit) => types.length[unit]);
  });
  return faults;
}

function isNested({ parent }) {
  return parent !== undefined && (parent.type === "rule" || isNested(parent));
}

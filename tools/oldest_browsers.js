// Fails if the page uses anything that one of its oldest browsers lacks, by MDN's compatibility data.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative, resolve } from "node:path";
import { parse, walk } from "css-tree";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";

const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");
const WEB = "src/reefloch/web";

/** The versions that docs/playing/README.md promises, and that old-browser.js tells from older ones. */
const SERVED = { safari_ios: 15, safari: 15, chrome: 104, firefox: 102 };
const SITE = { safari_ios: 16.4, safari: 16.4, chrome: 112, firefox: 114 };

/** What may be used all the same, by the start of its name in MDN's data, under the reason. */
const ALLOWED = Object.values({
  "polyfills.js supplies it": [
    ...["at", "findLast", "findLastIndex"].map((name) => `javascript.builtins.Array.${name}`),
    "api.HTMLDialogElement",
    "api.reportError",
  ],
  "the page looks for it first": [
    "api.Navigator.storage",
    "api.StorageManager",
    "api.Navigator.wakeLock",
    "api.WakeLock",
    "api.Navigator.vibrate",
    "api.Navigator.userActivation",
    "api.UserActivation",
    "api.DecompressionStream",
  ],
  "alerts are offered only where they work": [
    "api.Notification",
    "api.Push",
    "api.ServiceWorkerGlobalScope.notificationclick",
    "api.ServiceWorkerRegistration.getNotifications",
    "api.ServiceWorkerRegistration.pushManager",
    "api.ServiceWorkerRegistration.showNotification",
  ],
  "the page works as well without it": [
    "css.properties.print-color-adjust",
    "css.selectors.-webkit-",
    "css.selectors.backdrop",
    "css.properties.accent-color",
    "css.properties.color-scheme",
    "css.properties.contain",
    "css.properties.cursor",
    "css.properties.forced-color-adjust",
    "css.properties.overflow-anchor",
    "css.at-rules.media.forced-colors",
    "css.selectors.focus-visible",
    "css.properties.word-break.auto-phrase",
  ],
}).flat();

/** The units that the data lists under another name than their own. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];
const SYNTAX = {
  [SyntaxKind.ClassStaticBlockDeclaration]: "javascript.classes.static.initialization_blocks",
  [SyntaxKind.ImportAttributes]: "javascript.statements.import.import_attributes",
};

const faults = new Set();
const entry = (name) => name.split(".").reduce((node, key) => node?.[key], DATA);

/** Notes a fault if a browser lacks the first of these features that the data knows. */
function check(place, oldest, ...names) {
  const name = names.find((each) => entry(each)?.__compat);
  if (!name || ALLOWED.some((start) => name.startsWith(start))) return;
  for (const [browser, version] of Object.entries(oldest)) {
    const ways = [entry(name).__compat.support[browser]].flat().filter((way) => !way.flags);
    const since = ways
      .filter((way) => !way.prefix && !way.alternative_name)
      .map((way) => Number.parseFloat(String(way.version_added).replace("≤", "")));
    if (!since.some((added) => added <= version)) faults.add(`${place}: ${browser} ${version} lacks ${name}`);
  }
}

/** Returns the names that the data may have for a node of a style sheet. */
function styleFeatures(node, { declaration, rule, block }) {
  const types = ["", "color.", "gradient.", "image.", "transform-function.", "easing-function."];
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration": {
      const hasPrefixed = block?.children.some(({ property }) => property === `-webkit-${node.property}`);
      return hasPrefixed ? [] : [`css.properties.${node.property}`];
    }
    case "Identifier":
      return declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
    case "Function":
      return types.map((type) => `css.types.${type}${node.name}`);
    case "Dimension":
      return [`css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}

function checkStyles(path) {
  walk(parse(readFileSync(path, "utf8"), { positions: true, parseCustomProperty: true }), function (node) {
    const place = `${path}:${node.loc?.start.line}`;
    if (node.type === "Raw" && node.value.includes("{")) check(place, SERVED, "css.selectors.nesting");
    check(place, SERVED, ...styleFeatures(node, this));
  });
}

/** Returns the names that the data may have for a name that TypeScript's library declares. */
function libraryFeatures(node, symbol, checker) {
  const { name } = symbol;
  const isMember = node.parent.kind === SyntaxKind.PropertyAccessExpression && node.parent.name === node;
  // The data lists a mixin's members under each class that has them, which the receiver's type names.
  const receiver = isMember ? node.parent.expression : null;
  const type = receiver && checker.getTypeAtLocation(receiver)?.getSymbol();
  const owners = [symbol.getParent()?.name, type?.name, receiver?.text]
    .filter(Boolean)
    .map((owner) => owner.replace(/^Readonly|Constructor$/g, ""));
  const members = [
    ...owners,
    ...(/^CSS/.test(owners[0]) ? [] : ["Element", "HTMLElement", "Window"]),
  ].flatMap((owner) => [
    `javascript.builtins.${owner}.${name}`,
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
  ]);
  return [...members, `javascript.builtins.${name}`, `api.${name}`];
}

function checkScript(path, file, checker) {
  const oldest = /\/(offline|site)\//.test(path) ? SITE : SERVED;
  const place = (node) => `${path}:${file.text.slice(0, node.end).split("\n").length}`;
  const names = [];
  (function visit(node, inFunction) {
    if (node.kind === SyntaxKind.Identifier) names.push(node);
    if (node.kind in SYNTAX) check(place(node), oldest, SYNTAX[node.kind]);
    if (node.kind === SyntaxKind.RegularExpressionLiteral && /\(\?<[=!]/.test(node.text))
      check(place(node), oldest, "javascript.regular_expressions.lookbehind_assertion");
    if (node.text?.includes(":has(") && node !== file) check(place(node), oldest, "css.selectors.has");
    // Safari 15 has it, but fails when two modules import the one that waits.
    if (node.kind === SyntaxKind.AwaitExpression && !inFunction)
      faults.add(`${place(node)}: top-level await`);
    node.forEachChild((child) => void visit(child, inFunction || Boolean(node.parameters)));
  })(file, false);
  checker.getSymbolAtLocation(names).forEach((symbol, index) => {
    if (symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path)))
      check(place(names[index]), oldest, ...libraryFeatures(names[index], symbol, checker));
  });
}

for (const name of readdirSync(WEB, { recursive: true }))
  if (name.endsWith(".css")) checkStyles(`${WEB}/${name}`);
const compiler = new API({ cwd: process.cwd() });
const openProjects = ["tsconfig.json", "tsconfig.workers.json"].map((name) => resolve(name));
for (const { program, checker } of compiler.createSnapshot({ openProjects }).getProjects()) {
  for (const name of program.getSourceFileNames().filter((each) => each.endsWith(".js")))
    checkScript(relative(".", name).replaceAll("\\", "/"), program.getSourceFile(name), checker);
}
compiler.close();
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;

// The rulebook and its two handouts, in a frame that runs no script.
import * as checking from "./checking.js";
import { $, button, fill, h, saveAs } from "./dom.js";
import { fileName } from "./files.js";
import { radios } from "./inputs.js";
import { liveAnswer } from "./live-answer.js";
import { isShowing } from "./tabs.js";

// By their sections' ids in the rulebook.
const PAGES = [
  ["rulebook", "the whole rulebook"],
  ["quick-reference", "quick reference, on one page"],
  ["score-sheet", "score sheet"],
];
let page = "rulebook";
let rulebook, address;

const preview = h("div");
const write = liveAnswer($("print-answer"), "rulebook", (html) => {
  rulebook = html;
  return show();
});

function show() {
  const only = `<style>header, nav, section:not(#${page}) { display: none } .page { break-before: auto !important }</style>`;
  const html = page === "rulebook" ? rulebook : rulebook.replace("</head>", `${only}</head>`);
  const blob = new Blob([html], { type: "text/html;charset=utf-8" });
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(blob);
  const frame = h("iframe", { src: address, title: "What will be printed", sandbox: "allow-same-origin allow-modals" });
  return fill(
    preview,
    h(
      "p",
      { class: "actions" },
      button("Print", () => frame.contentWindow.print(), { class: "main" }),
      button("Save it, to print or send later", () => saveAs(`${fileName()}-${page}.html`, blob)),
    ),
    frame,
  );
}

fill(
  $("print-choice"),
  radios(PAGES, page, (next) => {
    page = next;
    if (rulebook) show();
  }),
);

export function update() {
  if (!isShowing("print")) return;
  $("print-warning").hidden = !(checking.isCurrent() && checking.last.report?.verdict === "contradictory");
  write({});
}

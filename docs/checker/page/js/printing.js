// The rulebook and its two handouts, in a frame that runs no script.
import * as checking from "./checking.js";
import { $, button, counted, fill, h, redraw, saveAs } from "./dom.js";
import { fileName } from "./files.js";
import { findings } from "./findings.js";
import { radios } from "./inputs.js";
import { carrying } from "./link.js";
import { liveAnswer } from "./live-answer.js";
import { inPlain } from "./notation.js";
import * as sheet from "./sheet.js";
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
  rulebook = { html, text: sheet.text() };
  show();
  return preview;
});
const problems = () => (checking.isCurrent() ? findings("error") : []);

/** The chosen page, headed by any problems. */
function paper({ framed = false } = {}) {
  const paper = new DOMParser().parseFromString(rulebook.html, "text/html");
  if (framed) paper.querySelector(".tools")?.remove(); // its own Print button could not run in the frame
  if (page !== "rulebook") {
    const only = `header, nav, section:not(#${page}) { display: none } .page { break-before: auto !important }`;
    paper.head.append(h("style", {}, only));
  }
  if (problems().length) {
    const told = ({ shown }) => (page === "rulebook" ? [shown.title, shown.detail] : [shown.title]).join(" ");
    const each = problems().map((problem) => h("p", { style: "margin: 0.2em 0" }, inPlain(told(problem))));
    const box = { id: "problems", style: "border: 2px solid; padding: 0.3em 0.6em; margin: 0.6em 0" };
    paper.body.prepend(h("div", box, h("b", {}, `These rules still have ${counted(each.length, "problem")}.`), each));
  }
  return paper;
}

const asFile = (paper) =>
  new Blob([`<!DOCTYPE html>\n${paper.documentElement.outerHTML}`], { type: "text/html;charset=utf-8" });

function show() {
  redraw(preview, [rulebook, page, problems()], () => {
    URL.revokeObjectURL(address);
    address = URL.createObjectURL(asFile(paper({ framed: true })));
    const sandbox = "allow-same-origin allow-modals";
    const frame = h("iframe", { src: address, title: "What will be printed", sandbox });
    const save = async () => saveAs(`${fileName()}-${page}.html`, asFile(await carrying(paper(), rulebook.text)));
    return [
      h(
        "p",
        { class: "actions" },
        button("Print", () => frame.contentWindow.print(), { class: "main" }),
        button("Save it, to print or send later", save),
      ),
      frame,
    ];
  });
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
  // Rules in conflict are not printed at all, and Python says so.
  $("print-warning").hidden = !problems().length || problems().some(({ code }) => code === "conflict");
  write({ table: new URL("../table/", location).href });
  if (rulebook?.text === sheet.text()) show();
}

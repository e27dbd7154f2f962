// For a rulebook's quick reference on the site: adds its QR code. Only the browser knows the site's address.
import { ask, start } from "../../checker/js/python.js";

const place = document.querySelector("[data-code-for]");
const rulebook = place.dataset.codeFor;
start({ bridge: "table.bridge", solver: false });
place.innerHTML = await ask("code", {
  rules: { rulebook },
  link: new URL(`../?rules=${rulebook}`, import.meta.url) + "",
});

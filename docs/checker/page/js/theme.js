// Light or dark, as chosen on the rest of the site, or else as the device has it. Not a module, so it runs before drawing.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem(`${new URL("..", location).pathname}.__palette`)).color.scheme;
    } catch {
      return null;
    }
  };
  const follow = () =>
    (document.documentElement.dataset.mdColorScheme = chosen() ?? (dark.matches ? "slate" : "default"));
  dark.addEventListener("change", follow);
  follow();
}

// The streamer's own look, in the parts of a page that no script draws.

const loaded = new Set();

// Call it before playing a script, which then waits for the font.
export function wearLook({ colours: [home, away], font, font_file: file }, pictureUrl) {
  const { style } = document.documentElement;
  style.setProperty("--home", home);
  style.setProperty("--away", away);
  style.setProperty("--font", font && CSS.escape(font));
  if (file && !loaded.has(file)) {
    loaded.add(file);
    const face = new FontFace(font, `url("${pictureUrl(file)}")`);
    document.fonts.add(face);
    face.load().catch(() => loaded.delete(file));
  }
}

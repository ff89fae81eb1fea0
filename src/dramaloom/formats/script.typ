// The script arrives as data, so none of its text is ever read as markup.
#let script = json(bytes(sys.inputs.script))
#let chinese = script.language == "zh"
#let han = (
  "Noto Serif CJK SC", "Noto Sans CJK SC", "Source Han Serif SC", "Songti SC", "SimSun",
  "PingFang SC", "Microsoft YaHei", "WenQuanYi Zen Hei", "WenQuanYi Micro Hei",
)
#let courier = ("Courier Prime", "Courier New", "Liberation Mono", "DejaVu Sans Mono")

#set document(title: if script.title == "" { "Script" } else { script.title })
#set text(
  font: if chinese { han } else { courier + han },
  size: 12pt, lang: script.language, hyphenate: false, ligatures: false,
  top-edge: 0.8em, bottom-edge: -0.2em, cjk-latin-spacing: none,
)
#set par(leading: if chinese { 0.6em } else { 0pt }, spacing: 0pt)
#set page(
  paper: if chinese { "a4" } else { "us-letter" },
  margin: if chinese { 1in } else { (left: 1.5in, right: 0.95in, y: 1in) },
  numbering: if chinese { "1" } else { "1." },
  number-align: if chinese { center + bottom } else { right + top },
  header-ascent: 40%, footer-descent: 45%,
)
#show heading: set text(size: if chinese { 15pt } else { 12pt })

#let gap = if chinese { 0.6em } else { 1em }
#for (style, words) in script.rows {
  if style == "title" {
    block(width: 100%, inset: (top: 2in, bottom: 0.5in), align(center, text(20pt, strong(words))))
  } else if style == "episode" {
    pagebreak(weak: true)
    align(center, heading(words))
  } else if style == "scene" {
    block(above: 2em, sticky: true, strong(words))
  } else if chinese {
    block(above: gap, words)
  } else if style == "cue" {
    block(above: gap, inset: (left: 2.2in), sticky: true, words)
  } else if style == "parenthetical" {
    block(above: 0pt, inset: (left: 1.6in, right: 2in), sticky: true, words)
  } else if style == "dialogue" {
    block(above: 0pt, inset: (left: 1in, right: 1.5in), words)
  } else if style == "transition" {
    block(above: gap, width: 100%, align(right, words))
  } else {
    block(above: gap, if style == "note" { "Note: " + words } else { words })
  }
}

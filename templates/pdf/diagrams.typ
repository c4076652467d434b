// Diagrams, lines of play and proved results.

#import "direction.typ": *
#import "layout.typ": *

#let figures = json("figures.json")

// Each is drawn at its final size. Scaling one down would make its lines too thin for the printer.
#let picture(it) = {
  let size = (width: it.width * 1pt, height: it.height * 1pt)
  let drawn = if it.figure == none { block(..size) } else { image(bytes(figures.at(it.figure)), format: "svg", alt: it.alt, ..size) }
  // For preflight to find.
  if it.unnamed != none { metadata("unnamed: " + it.unnamed) }
  if it.turned { rotate(-90deg, reflow: true, drawn) } else { drawn }
}

// A long move goes below its number before it is broken. Boxes would undo the order of mixed scripts.
#let unbroken(caption) = if type(caption) != str or isolate-marks in caption { caption } else if ": " in caption {
  let (..heads, last) = caption.split(": ")
  (..heads.map(head => head + ":"), last).map(whole).join(" ")
} else if caption.len() > 8 and "-" in caption { caption.split(" ").map(whole).join(" ") } else { caption }

// Rows of diagrams over their captions, as an array. They run from left to right, as moves do. With
// `last-row: start` they follow the book's direction instead, as numbered problems should.
#let each-row(gallery, captions, sticky: false, gap: 1.3em, last-row: center) = {
  let (column, has-captions) = (sheet.text_width / gallery.columns, captions.any(caption => caption != none))
  gallery.pictures.zip(captions).chunks(gallery.columns).map(row => {
    set par(justify: false, first-line-indent: 0pt, leading: 0.45em)
    set text(size: sheet.small, hyphenate: false, dir: if last-row == start { text-direction } else { ltr })
    block(width: 100%, breakable: false, sticky: sticky, spacing: gap, align(last-row, grid(
      columns: (column,) * row.len(),
      row-gutter: 0.45em,
      inset: (x: 0.3em),
      align: (_, y) => center + if y == 0 { bottom } else { top },
      ..row.map(((it, _)) => picture(it)),
      ..if has-captions { row.map(((_, caption)) => text(dir: text-direction, [#unbroken(caption)])) },
    )))
  })
}

// A page may end between rows.
#let rows(..arguments) = each-row(..arguments).join()

#let strip(gallery, captions) = rows(gallery, captions, gap: if large-print { 0.8em } else { 1.3em }, last-row: left)

#let legend(gallery, names, sticky: false) = block(width: 100%, above: 0.7em, below: 1.2em, sticky: sticky, plain(align(center, small(
  gallery.pictures.zip(names).map(((it, name)) => box[#box(baseline: 28%, picture(it))#h(0.3em)#name]).join([#h(1em) ]),
))))

#let problem-caption(number, stipulation, dots, note) = {
  [#strong(number)#h(0.6em)#box(picture(dots))]
  linebreak()
  stipulation
  if note != none { linebreak(); strong(note) }
}

#let tick = box(curve(stroke: 1.1pt + black, curve.move((0em, 0.32em)), curve.line((0.22em, 0.58em)), curve.line((0.66em, 0em))))

// Only what was proved gets the tick.
#let result(status, words, body, sticky: false) = block(above: 0.9em, below: 0.7em, sticky: sticky, par(first-line-indent: 0pt, justify: false, {
  if status == "not_proved" { box(stroke: hairline, inset: (x: 0.3em), outset: (y: 0.25em), strong(words)) } else [#tick#h(0.35em)#tag(words)]
  h(0.7em)
  body
}))

#let detail(name, body, sticky: false) = block(spacing: 0.7em, sticky: sticky, inset: indented, plain(small[#if name != none [#emph(name): ]#body]))

#let correction(name, body) = block(spacing: 0.9em, inset: indented + (y: 0.2em), stroke: ((starting-side): 1.5pt + black), plain[#strong(name). #body])

// A line of play, for a theme whose `solution.typ.j2` is older than `line-of-play`.
#let moves(has-key: false, ..steps) = left-to-right(for (index, (number, move)) in steps.pos().enumerate() {
  if index > 0 { if number == "" { if " " in move { ", " } else { " " } } else { "\u{2002}" } }
  whole(text(dir: ltr, if number == "" { move } else if has-key and index == 0 [*#number~#move*] else [*#number*~#move]))
})

#let problem-solution(name, number, body) = block(spacing: 0.75em, breakable: false, plain(small(
  par(hanging-indent: 2.6em, [#box(width: 2.6em, strong(number))#label(name)#body]),
)))

#let is-beside(gallery, body) = {
  let it = gallery.pictures.first()
  body != [] and not it.turned and sheet.text_width - it.width * 1pt >= narrowest
}

// A further position, beside its question if there is room. In large print the two may need a page each.
#let asked(gallery, caption, body) = {
  let it = gallery.pictures.first()
  if not is-beside(gallery, body) {
    rows(gallery, (caption,), sticky: body != [] and not large-print)
    body
  } else {
    block(breakable: false, spacing: 1.1em, grid(
      columns: (calc.max(it.width * 1pt, 6 * sheet.small), 1fr),
      column-gutter: 1.2em,
      align: (center, start + horizon),
      plain({ block(below: 0.45em, picture(it)); small(caption) }), plain(body),
    ))
  }
}

// Loose sheets: what a worksheet and its answers share, and the parts of a worksheet.

#import "../chapters.typ": *
#import "../grid/lists.typ"
#import "../sets.typ": *

#let rule = sheet.thinnest + luma(55%)
#let gap = 1.4 * sheet.size

// The head of a set's later pages. A second line takes some of its room from the gap above the text.
// An aim that needs a third would come too near the paper's edge, so the page of the rules is given.
#let set-head(within) = {
  let tight(body) = plain(small({ set par(leading: 0.35em); body }))
  let head(words) = tight[#strong(head-words(within.title))#h(0.8em)#words]
  let one-line = height-of(tight[I])
  let line = height-of(tight[I\ I]) - one-line
  let extra = height-of(head(within.aim)) - one-line
  if within.aim == none or extra > 1.5 * line {
    head[#within.rules-on~#locate(label(within.rules)).page().]
  } else { move(dy: extra * 0.3pt, head(within.aim)) }
}

// `folio` has the words of a page's number, with NUMBER and COUNT in place of the figures.
#let sheets(title: none, author: none, folio: "", body) = book(title: title, author: author, {
  set par(justify: false, first-line-indent: 0pt, spacing: 0.9em)
  set page(header: context {
    let within = set-in-progress()
    if within != none { set-head(within) }
  })
  set page(footer: context {
    let count = counter(page).final().first()
    if count > 1 {
      let folio = folio.replace("NUMBER", str(here().page())).replace("COUNT", str(count))
      plain(small(grid(columns: (1fr, auto), column-gutter: 1em, head-words(title), folio)))
    }
  })
  body
})

#let masthead(title, subtitle) = {
  show heading: it => text(size: display(1.7), weight: "bold", it.body)
  block(spacing: 0pt, heading(level: 1, title))
  if subtitle != none { block(above: 0.8em, below: 0pt, emph(subtitle)) }
}

#let blanks(name, date) = block(width: 100%, above: 0pt, below: 1.3em, inset: (top: 0.6em), {
  let blank(share) = box(width: share, stroke: (bottom: hairline), outset: (bottom: 2pt))
  [#name #blank(2fr) #date #blank(1fr)]
})

#let chapter-heading(title) = {
  show heading: it => block(width: 100%, sticky: true, above: gap, below: 0.8em, text(size: display(1.3), tag(it.body)))
  heading(level: 1, title)
}

#let numbered-heading(name, number, title) = {
  show heading: it => block(width: 100%, sticky: true, above: 0pt, below: 0.6em, text(size: display(1.1), weight: "bold", it.body))
  [#heading(level: 2, [#number. #title])#label(name)]
}

#let source(words) = block(sticky: true, above: 0.6em, below: 0.8em, small(emph(words)))
#let ruled(count) = for _ in range(count) { block(spacing: 0pt, width: 100%, height: 2.1 * sheet.size, stroke: (bottom: rule)) }

// A puzzle, or the start of one. It stays on one page unless it would leave too much of another empty.
#let item(body, sticky: false) = context block(
  width: 100%,
  above: gap,
  below: 0pt,
  sticky: sticky,
  breakable: height-of(body) * 1pt > 0.6 * sheet.text_height,
  body,
)

#let width-of(it) = (if it.turned { it.height } else { it.width }) * 1pt

// `figure` goes beside the words if it leaves room for them, and otherwise between `words` and `after`.
#let illustrated(figure, width, words, after) = if figure == none { words + after } else if sheet.text_width - width - gap >= narrowest {
  grid(columns: (1fr, width), column-gutter: gap, words + after, figure)
} else {
  block(sticky: true, words)
  block(width: 100%, spacing: 0.9em, align(center, figure))
  after
}

#let captioned(pictures, captions, columns) = plain(small(grid(
  columns: columns,
  column-gutter: 1em,
  row-gutter: 0.8em,
  align: center + bottom,
  ..pictures.zip(captions).map(((it, caption)) => block(breakable: false, {
    block(spacing: 0pt, picture(it))
    if caption != none { block(above: 0.45em, below: 0pt, caption) }
  })),
)))

// The pictures of a "main" gallery, as large as fit beside the words: side by side, or else one above
// another. Those that are too wide for that get the whole width.
#let posed(gallery, captions, key, words, after) = {
  let count = gallery.pictures.len()
  let sizes = range(gallery.pictures.first().sizes.len()).rev().map(size => resized(gallery, size).pictures)
  let width(pictures, columns) = {
    let widest = calc.max(..pictures.map(width-of), 5 * sheet.small)
    columns * widest + (columns - 1) * sheet.small
  }
  let height(pictures, columns) = calc.ceil(count / columns) * calc.max(..pictures.map(it => it.height * 1pt))
  let is-compact((pictures, columns)) = width(pictures, columns) <= 0.42 * sheet.text_width and height(pictures, columns) <= 0.2 * sheet.text_height
  let fits-beside((pictures, columns)) = sheet.text_width - width(pictures, columns) - gap >= narrowest and height(pictures, columns) <= 0.4 * sheet.text_height
  let ways = sizes.map(pictures => ((pictures, count), (pictures, 1))).join()
  let (pictures, columns) = (ways.filter(is-compact) + ways.slice(-2).filter(fits-beside)).first(default: (sizes.last(), gallery.columns))
  let room = calc.min(width(pictures, columns), sheet.text_width)
  illustrated(block(width: room, align(center, captioned(pictures, captions, columns) + key)), room, words, after)
}

// One row of diagrams, each with its head above it and its note below.
#let cards(pictures, columns, heads, notes, listed: (), warning: none) = block(width: 100%, breakable: false, above: 0.9em, below: 0pt, plain({
  // For preflight to find.
  if warning != none { metadata("cramped: " + warning) }
  let column = (sheet.text_width + 18pt) / columns - 18pt
  let narrowed(it, body) = block(width: calc.min(column, calc.max(width-of(it), 10 * sheet.size)), align(start, body))
  set block(spacing: 0pt)
  grid(
    columns: (column,) * pictures.len(),
    column-gutter: 18pt,
    align: center + top,
    ..pictures.zip(heads).map(((it, head)) => grid.cell(align: center + bottom, narrowed(it, head))),
    ..pictures.map(it => narrowed(it, pad(top: 0.35em, align(center, picture(it))))),
    ..pictures.zip(notes).map(((it, note)) => if note == none { [] } else { narrowed(it, pad(top: 0.5em, small(note))) }),
    ..if listed.any(it => it != none) { listed.map(lists.below) },
  )
}))

// `rows` come from the filter `grids`. `heads` and `notes` are for all their grids.
#let grid-rows(rows, heads, notes) = for row in rows {
  let share(all) = all.slice(row.first, count: row.pictures.len())
  cards(row.pictures, row.columns, share(heads), share(notes), listed: row.lists, warning: row.warning)
  lists.after(row)
}

#let problem-rows(gallery, heads, notes) = for row in gallery.pictures.zip(heads, notes).chunks(gallery.columns) {
  cards(row.map(it => it.at(0)), gallery.columns, row.map(it => it.at(1)), row.map(it => it.at(2)))
}

#let problem-head(name, dots, caution) = grid(
  columns: (1fr, auto),
  column-gutter: 0.6em,
  strong(name) + if caution != none [#h(0.6em)#small(caution)],
  if dots != none { box(picture(dots)) },
)

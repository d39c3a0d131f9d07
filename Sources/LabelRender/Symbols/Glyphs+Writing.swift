extension Glyphs {
    static let writing: [(String, Glyph)] = [
        ("list.bullet", Glyph(lines: "M9 6h12M9 12h12M9 18h12\(dots((4, 6), (4, 12), (4, 18)))")),
        (
            "list.bullet.rectangle",
            Glyph(body: box(2.5, 4.5, 19, 15), inner: "M10.5 9.5h7m-7 5h7" + dots((7, 9.5), (7, 14.5)))
        ),
        ("textformat.size", Glyph(lines: "M2 19l3.5-9L9 19m-6-2.5h5M11.5 19l5.2-14L22 19m-8.8-4.5h7")),
        ("bold", Glyph(lines: "M7 4h6a4 4 0 0 1 0 8H7h7a4 4 0 0 1 0 8H7z")),
        ("italic", Glyph(lines: "M10 4h8M6 20h8m0-16l-4 16")),
        ("underline", Glyph(lines: "M7 3.5V12a5 5 0 0 0 10 0V3.5M5.5 21h13")),
        ("strikethrough", Glyph(lines: "M17 7C16 2.5 7 3 7 7.5c0 5.5 10.5 3 10.5 9 0 4.7-10 5-11 .5M3 12h18")),
        ("character", letter),
        ("textformat.size.larger", Glyph(lines: "M2.5 20L9 4l6.5 16M4.7 15h8.6M19 4v6m-3-3h6")),
        ("textformat.size.smaller", Glyph(lines: "M4 20L8.5 9 13 20m-7.5-3h6M15 8h6")),
        ("character.textbox", Glyph(body: box(2, 5, 20, 14), inner: "\(circle(8.5, 12.5, 2.5))M11 10v5m5-6.5v7")),
        (
            "character.cursor.ibeam",
            Glyph(lines: "\(circle(7, 14, 4))M11 10v8m7.5-12.5v13M16 3.5l2.5 2 2.5-2m-5 17l2.5-2 2.5 2")
        ),
        ("translate", Glyph().with(letter, scale: 0.6, x: 7, y: 7.5).with(ideogram, scale: 0.6, x: 16.5, y: 16.5)),
        ("paragraphsign", Glyph(lines: "M12.5 4v16.5M17 4v16.5M12 4h7.5", solid: "M12 4H9.5a4 4 0 0 0 0 8H12z")),
        ("quote.opening", quotes),
        ("quote.closing", quotes.turned(180)),
        ("curlybraces", Glyph(lines: "M9 4C4 4 9 12 3.5 12 9 12 4 20 9 20m6-16c5 0 0 8 5.5 8-5.5 0-.5 8-5.5 8")),
        ("chevron.left.forwardslash.chevron.right", Glyph(lines: "M7 7l-5 5 5 5M17 7l5 5-5 5M14 4.5l-4 15")),
        ("text.alignleft", ragged),
        ("text.alignright", ragged.mirrored),
        ("text.aligncenter", Glyph(lines: "M3 5h18M7 9.7h10M3 14.3h18M7 19h10")),
        ("text.append", Glyph(lines: "M3 5h18M3 9.7h18M12 14.3h9M12 19h9", solid: "M3.5 14v5.3l4.3-2.65z")),
        ("text.insert", Glyph(lines: "M12 5h9m-9 4.7h9M3 14.3h18M3 19h18", solid: "M3.5 4.7V10l4.3-2.65z")),
        ("increase.indent", Glyph(lines: indented, solid: "M3.5 9.3v5.4L7.5 12z")),
        ("decrease.indent", Glyph(lines: indented, solid: "M7.5 9.3v5.4L3.5 12z")),
        ("list.bullet.indent", Glyph(lines: "M8 6h13m-9 6h9m-5 6h5\(dots((3.5, 6), (7.5, 12), (11.5, 18)))")),
        ("checklist", Glyph(lines: "M13 7h8m-8 10h8M3 7l2.3 2.5L9.5 4\(circle(6, 17, 2.8))")),
        ("captions.bubble", Glyph(body: bubble.body, inner: "M6.5 10h3m3 0h5m-11 3.5h6m3 0h2")),
        (
            "bubble.left.and.bubble.right",
            Glyph().with(bubble, scale: 0.7, x: 8.5, y: 9).with(bubble.mirrored, scale: 0.65, x: 16, y: 15.5)
        ),
        ("pencil", Glyph(body: "M3.5 20.5l1.2-5.7L16 3.5 20.5 8 9.2 19.3z", inner: "M13 6.5l4.5 4.5")),
        (
            "square.and.pencil",
            Glyph(
                lines: "M12 5H6.5A2.5 2.5 0 0 0 4 7.5v10A2.5 2.5 0 0 0 6.5 20h10a2.5 2.5 0"
                    + " 0 0 2.5-2.5V12M10 14l.7-3 7.5-7.5a1.6 1.6 0 0 1 2.3 2.3L13 13.3z")
        ),
        (
            "rectangle.and.pencil.and.ellipsis",
            Glyph(
                lines: "M11 9H4a2 2 0 0 0-2 2v6a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2v-6M14 12l7-8"
                    + "\(dots((6, 14.5), (10, 14.5)))")
        ),
        ("pencil.line", Glyph(body: "M4 20l1-4.2L16.5 4.3a2.26 2.26 0 0 1 3.2 3.2L8.2 19z", lines: "M12.5 20.3H21")),
        (
            "highlighter",
            Glyph(
                body: "M8 11.5L16.5 3 21 7.5 12.5 16l-4 1L7 15.5z", lines: "M11 21h10",
                solid: "M6.5 16L3.5 19.5H7L8.5 18z")
        ),
        ("eraser", Glyph(body: "M14 4l7 7-8.5 8.5H8L3.2 14.8z", inner: "M8.5 9.5l7 7", lines: "M12 19.5h9")),
        (
            "signature",
            Glyph(
                lines: "M3 15c7-3 8-11 5-11-3.5 0-1.5 13 1 12.5 2-.4 3-6 4-5.5s0 4.5 2 4.5c1.5 0 2-2.5 6-2.5"
                    + "M3 20.5h18")
        ),
        ("doc", Glyph(body: page, inner: "M12.5 3.5v5.5h6", room: Glyph.Room(scale: 0.36, y: 15))),
        ("doc.text", writtenPage),
        (
            "doc.text.magnifyingglass",
            writtenPage.with(Glyph(body: circle(10, 10, 6.5), lines: "M15 15l6 6"), scale: 0.6, x: 17.5, y: 17.5)
        ),
        (
            "doc.on.doc",
            Glyph(
                body: "M6 7h5l5 5v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2z", inner: "M10.5 7.5v5h5",
                lines: "M8 7V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-2")
        ),
        (
            "doc.on.clipboard",
            Glyph(
                body: box(10, 9, 10, 12.5, radius: 2),
                lines: "M10 18H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v3M8 4V2.5h4V4")
        ),
        (
            "book",
            Glyph(
                body: "M12 6.5C10 4.2 5.5 4 2.5 6v13c3-1.8 7.5-1.6 9.5.5 2-2.1 6.5-2.3 9.5-.5V6c-3-2-7.5-1.8-9.5.5z",
                inner: "M12 6.5v13")
        ),
        (
            "book.closed",
            Glyph(
                body: "M7.5 2.5H19v19H7.5A2.5 2.5 0 0 1 5 19V5a2.5 2.5 0 0 1 2.5-2.5z",
                inner: "M5.3 19a2.2 2 0 0 1 2.2-1.7H18.5", room: Glyph.Room(scale: 0.42, y: 10))
        ),
        ("books.vertical", Glyph(body: "M2.5 7h4v13.5h-4zM9 3.5h4v17H9zM15 6.5l3.7-.7L22 19.8l-3.7.7z")),
        ("newspaper", Glyph(body: box(3, 4, 18, 16), inner: "M7 8h4v4H7zm7.5 0H17m-2.5 4H17M7 16h10")),
        (
            "scroll",
            Glyph(
                body: "M7 3.5h11V17h3.5v1a2.5 2.5 0 0 1-2.5 2.5H9.5A2.5 2.5 0 0 1 7 18z",
                inner: "M10.5 8h4m-4 4h4M18 17h-6v1a2.5 2.5 0 0 1-2.5 2.5", lines: "M7 8H2.5V6A2.5 2.5 0 0 1 5 3.5h2")
        ),
    ]

    private static let letter: Glyph = Glyph(lines: "M5.5 20L12 4l6.5 16M7.7 15h8.6")
    private static let ideogram: Glyph = Glyph(
        lines: "M12 3v4M4 7h16M7.5 7c1.5 7 6 11.5 12.5 13.5M16.5 7C15 14 10.5 18.5 4 20.5")
    private static let quotes: Glyph = Glyph(
        lines: "M4 14c0-4 1.5-6.5 5-7.5m5 7.5c0-4 1.5-6.5 5-7.5", solid: dots((6.7, 14.5), (16.7, 14.5), radius: 2.7))
    private static let ragged: Glyph = Glyph(lines: "M3 5h18M3 9.7h11M3 14.3h18M3 19h11")
    private static let indented: String = "M3 5h18m-9 4.7h9m-9 4.6h9M3 19h18"
    private static let page: String = "M7 3h6l6 6v10a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z"
    private static let writtenPage: Glyph = Glyph(body: page, inner: "M12.5 3.5v6h6M8.5 13.5h7m-7 3.5h7")
}

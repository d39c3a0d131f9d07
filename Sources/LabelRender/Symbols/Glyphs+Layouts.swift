extension Glyphs {
    static let layouts: [(String, Glyph)] = [
        (
            "square.grid.2x2",
            Glyph(
                body: [(3.5, 3.5), (13.5, 3.5), (3.5, 13.5), (13.5, 13.5)].map { box($0, $1, 7, 7, radius: 1.5) }
                    .joined())
        ),
        (
            "plus.square.on.square",
            Glyph(
                body: box(3, 8, 13, 13), inner: "M9.5 11.5v6m-3-3h6",
                lines: "M8 8V5.5A2.5 2.5 0 0 1 10.5 3h8A2.5 2.5 0 0 1 21 5.5v8a2.5 2.5 0 0 1-2.5 2.5H16")
        ),
        ("square.grid.3x3", Glyph(body: box(3, 3, 18, 18), inner: "M9 3.5v17m6-17v17M3.5 9h17m-17 6h17")),
        (
            "circle.grid.3x3",
            Glyph(body: [5.0, 12, 19].map { dots((5, $0), (12, $0), (19, $0), radius: 1.8) }.joined())
        ),
        ("tablecells", Glyph(body: window, inner: "M2.5 9.5h19m-19 5h19M12 5v14")),
        ("sidebar.left", sidebar),
        ("sidebar.right", sidebar.mirrored),
        ("rectangle.split.2x1", Glyph(body: window, inner: "M12 5v14")),
        ("rectangle.split.1x2", Glyph(body: window, inner: "M2.5 12h19")),
        ("rectangle.topthird.inset.filled", band.turned(180)),
        ("rectangle.bottomthird.inset.filled", band),
        ("macwindow", Glyph(body: window, inner: "M2.5 10h19\(dots((5.5, 7.3), (8.3, 7.3), radius: 0.05))")),
        (
            "finder",
            Glyph(body: box(3, 3.5, 18, 17, radius: 3.5), inner: "M8.5 8.5v2m7-2v2M7.5 14.5c2.5 2.7 6.5 2.7 9 0")
        ),
        (
            "pip",
            Glyph(
                lines: "M7 16H4.5A2.5 2.5 0 0 1 2 13.5v-7A2.5 2.5 0 0 1 4.5 4h12A2.5 2.5 0 0 1 19 6.5V8",
                solid: box(11, 12, 11, 8, radius: 1.5))
        ),
        ("rectangle.on.rectangle.angled", Glyph(body: box(7, 9, 15, 11.5), lines: tilted)),
        ("rectangle.connected.to.line.below", Glyph(body: box(5, 3, 14, 9.5), lines: tether)),
        (
            "square.stack.3d.up",
            Glyph(body: "M12 3l9 4.7-9 4.7-9-4.7z", lines: "M3 12.2l9 4.7 9-4.7M3 16.6l9 4.7 9-4.7")
        ),
        (
            "filemenu.and.selection",
            Glyph(body: box(3.5, 3, 17, 18), inner: "M7.5 7h7M4 10.3h16M4 13.7h16M4 12h16M7.5 17.3h7")
        ),
        ("crop", Glyph(lines: "M6.5 2v15.5H22M2 6.5h15.5V22")),
        ("cursorarrow", Glyph(body: "M6.5 3v15.5l4-3.5 2.7 6 2.6-1.2-2.7-5.8h5.4z")),
        (
            "cursorarrow.rays",
            Glyph(
                lines: "M9 2v2.5M2 9h2.5M4 4l1.8 1.8M14 4l-1.8 1.8M4 14l1.8-1.8",
                solid: "M10 10l3.5 11 2.2-5.3L21 13.5z")
        ),
    ]

    static let tilted: String = "M4.3 16L2 8a2 2 0 0 1 1.4-2.5l10.5-2.7a2 2 0 0 1 2.5 1.4l.5 1.8"
    static let tether: String = "M12 12.5V18M3 19.5h7m4 0h7\(circle(12, 19.5, 1.7))"
    private static let window: String = box(2, 4.5, 20, 15)
    private static let sidebar: Glyph = Glyph(body: window, inner: "M9.5 5v14M5 8.5h1.5M5 11.5h1.5")
    private static let band: Glyph = Glyph(lines: window, solid: "M5.5 14h13v2h-13z")
}

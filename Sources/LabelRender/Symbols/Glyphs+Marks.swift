extension Glyphs {
    static let marks: [(String, Glyph)] = [
        ("plus", Glyph(lines: "M12 4v16M4 12h16")),
        ("minus", Glyph(lines: "M4 12h16")),
        ("xmark", Glyph(lines: "M5.5 5.5l13 13m0-13l-13 13")),
        ("checkmark", Glyph(lines: "M4.5 13l5 6 10-14")),
        ("ellipsis", Glyph(lines: dots((4, 12), (12, 12), (20, 12), radius: 0.8))),
        ("questionmark", Glyph(lines: "M7.5 8a4.5 4.3 0 1 1 7 3.5c-1.6 1-2.5 1.7-2.5 3.5\(dots((12, 20)))")),
        ("exclamationmark", Glyph(lines: "M12 4v10.5\(dots((12, 20)))")),
        ("info", Glyph(lines: "M9.5 10h3v10M9 20h7\(dots((12, 4.5)))")),
        ("number", Glyph(lines: "M10 4L7.5 20M16.5 4L14 20M5 9h15M4 15h15")),
        ("at", Glyph(lines: "\(circle(12, 12, 3.8))M15.8 8v5.5a2.6 2.6 0 0 0 5.2 0V12a9 9 0 1 0-4.5 7.8")),
        ("power", Glyph(lines: "M12 3v9M7.3 6a8 8 0 1 0 9.4 0")),
        ("line.3.horizontal", Glyph(lines: "M3 7h18M3 12h18M3 17h18")),
        ("line.3.horizontal.decrease", Glyph(lines: "M3 7h18M6 12.5h12M9 18h6")),
        (
            "slider.horizontal.3",
            Glyph(lines: "M3 6h10m4 0h4M3 12h3m4 0h11M3 18h9m4 0h5\(dots((15, 6), (8, 12), (14, 18), radius: 2))")
        ),
        ("slash", Glyph(lines: "M18 5L6 19")),
        ("plusminus", Glyph(lines: "M12 4v11M6 9.5h12M6 20h12")),
        ("percent", Glyph(lines: "M18 4L6 20\(dots((6.5, 7), (17.5, 17), radius: 2.7))")),
        ("infinity", Glyph(lines: "M12 12C8 5.5 2 7 2 12s6 6.5 10 0 10-5 10 0-6 6.5-10 0z")),
        ("circlebadge", Glyph(body: circle(12, 12, 5))),
        (
            "record.circle",
            Glyph(
                body: circle(12, 12, 9.5),
                inner: dots((12, 12), radius: 0.8) + circle(12, 12, 2.1) + circle(12, 12, 3.6))
        ),
        ("largecircle.circle", Glyph(lines: circle(12, 12, 9.5), solid: circle(12, 12, 5))),
        ("target", Glyph(lines: circle(12, 12, 9.5) + circle(12, 12, 5.3), solid: circle(12, 12, 1))),
        ("scope", Glyph(lines: "\(circle(12, 12, 7.5))M12 2v6m0 8v6M2 12h6m8 0h6")),
        ("shield.lefthalf.filled", Glyph(body: shield, solid: "M12 2.5v19c-4.5-2-8-5-8-9.5V5.5z")),
        ("delete.left", Glyph(body: "M8.5 5H20a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H8.5L2 12z", inner: "M11 9l6 6m0-6l-6 6")),
        (
            "command",
            Glyph(
                lines: "M9 9V6.3A2.7 2.7 0 1 0 6.3 9h11.4A2.7 2.7 0 1 0 15 6.3v11.4a2.7 2.7 0 1 0 2.7-2.7H6.3"
                    + "A2.7 2.7 0 1 0 9 17.7z")
        ),
        (
            "point.3.connected.trianglepath.dotted",
            Glyph(
                body: dots((5, 6), (19, 6), (12, 18.5), radius: 2.6), lines: "M10.5 6h3M7.7 11l1.3 2.4M16.3 11L15 13.4")
        ),
    ]

    static let shield: String = "M12 2.5l8 3V12c0 4.5-3.5 7.5-8 9.5-4.5-2-8-5-8-9.5V5.5z"
}

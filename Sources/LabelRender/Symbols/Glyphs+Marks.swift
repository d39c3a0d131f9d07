extension Glyphs {
    static let marks: [(String, Glyph)] = [
        ("circle", Glyph(body: circle(12, 12, 9.5))),
        ("square", Glyph(body: box(3.5, 3.5, 17, 17, radius: 3.5))),
        ("rectangle", Glyph(body: box(2, 5, 20, 14), room: (0.45, 12))),
        (
            "triangle",
            Glyph(body: "M10.3 4.2a2 2 0 0 1 3.4 0l7.8 13.3a2 2 0 0 1-1.7 3H4.2a2 2 0 0 1-1.7-3z", room: (0.45, 13.4))
        ),
        (
            "seal",
            Glyph(
                body: "M12 1.8 15.2 4.2 19.2 4.8 19.8 8.8 22.2 12 19.8 15.2 19.2 19.2 15.2 19.8"
                    + " 12 22.2 8.8 19.8 4.8 19.2 4.2 15.2 1.8 12 4.2 8.8 4.8 4.8 8.8 4.2z", room: (0.46, 12))
        ),
        ("shield", Glyph(body: "M12 2.5l8 3V12c0 4.5-3.5 7.5-8 9.5-4.5-2-8-5-8-9.5V5.5z", room: (0.46, 11.6))),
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
        ("list.bullet", Glyph(lines: "M9 6h12M9 12h12M9 18h12\(dots((4, 6), (4, 12), (4, 18)))")),
        (
            "slider.horizontal.3",
            Glyph(lines: "M3 6h10m4 0h4M3 12h3m4 0h11M3 18h9m4 0h5\(dots((15, 6), (8, 12), (14, 18), radius: 2))")
        ),
        (
            "square.grid.2x2",
            Glyph(
                body: [(3.5, 3.5), (13.5, 3.5), (3.5, 13.5), (13.5, 13.5)].map { box($0, $1, 7, 7, radius: 1.5) }
                    .joined())
        ),
        ("textformat.size", Glyph(lines: "M2 19l3.5-9L9 19m-6-2.5h5M11.5 19l5.2-14L22 19m-8.8-4.5h7")),
        ("bold", Glyph(lines: "M7 4h6a4 4 0 0 1 0 8H7h7a4 4 0 0 1 0 8H7z")),
        ("italic", Glyph(lines: "M10 4h8M6 20h8m0-16l-4 16")),
        ("underline", Glyph(lines: "M7 3.5V12a5 5 0 0 0 10 0V3.5M5.5 21h13")),
        ("play", Glyph(body: "M7 4.5v15L20 12z")),
        ("pause", Glyph(body: box(6, 4.5, 4, 15, radius: 1) + box(14, 4.5, 4, 15, radius: 1))),
        ("stop", Glyph(body: box(5, 5, 14, 14, radius: 2))),
        ("forward", Glyph(body: "M3 6.5v11l9-5.5zM13 6.5v11l9-5.5z")),
        ("backward", Glyph(body: "M21 6.5v11L12 12zM11 6.5v11L2 12z")),
        ("speaker", Glyph(body: "M6.5 9.5H10l4.5-4v13l-4.5-4H6.5z")),
        (
            "speaker.wave.2",
            Glyph(body: "M3 9.5h3.5L11 5.5v13l-4.5-4H3z", lines: "M15 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12")
        ),
        (
            "wifi",
            Glyph(
                lines: "M2.5 9a13.5 13.5 0 0 1 19 0M5.8 12.5a8.8 8.8 0 0 1 12.4 0M9 16a4.2 4.2 0 0 1 6 0"
                    + "\(dots((12, 19.3)))")
        ),
    ]

    static let arrows: [(String, Glyph)] = [
        ("chevron.right", Glyph(lines: "M9 4.5l7.5 7.5L9 19.5")),
        ("chevron.left", Glyph(lines: "M15 4.5L7.5 12l7.5 7.5")),
        ("chevron.up", Glyph(lines: "M4.5 15.5L12 8l7.5 7.5")),
        ("chevron.down", Glyph(lines: "M4.5 8.5L12 16l7.5-7.5")),
        ("chevron.up.chevron.down", Glyph(lines: "M7 9l5-5 5 5M7 15l5 5 5-5")),
        ("arrow.up", Glyph(lines: "M12 20V4m-6.5 6.5L12 4l6.5 6.5")),
        ("arrow.down", Glyph(lines: "M12 4v16m-6.5-6.5L12 20l6.5-6.5")),
        ("arrow.right", Glyph(lines: "M4 12h16m-6.5-6.5L20 12l-6.5 6.5")),
        ("arrow.left", Glyph(lines: "M20 12H4m6.5-6.5L4 12l6.5 6.5")),
        ("arrow.up.right", Glyph(lines: "M6 18L18 6M8.5 6H18v9.5")),
        ("arrow.up.arrow.down", Glyph(lines: "M7 20V4M3 8l4-4 4 4m6-4v16m-4-4l4 4 4-4")),
        ("arrow.clockwise", Glyph(lines: "M19.5 13.5A7.5 7.5 0 1 1 12 6h3.5M12 2.5L15.5 6 12 9.5")),
        ("arrow.counterclockwise", Glyph(lines: "M4.5 13.5A7.5 7.5 0 1 0 12 6H8.5M12 2.5L8.5 6 12 9.5")),
        (
            "arrow.triangle.2.circlepath",
            Glyph(lines: "M4.2 10a8 8 0 0 1 15-1.5M20 4v5h-5m4.8 5a8 8 0 0 1-15 1.5M4 20v-5h5")
        ),
        ("arrow.uturn.backward", Glyph(lines: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11")),
        ("arrow.uturn.forward", Glyph(lines: "M15 4l5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H13")),
        (
            "arrowshape.turn.up.left",
            Glyph(body: "M10.5 4.5L3 11.5l7.5 7v-4c5 0 8 1.2 10.5 4.5 0-6.5-3.5-10.5-10.5-10.5z")
        ),
        (
            "square.and.arrow.up",
            Glyph(
                lines: "M8 9H7a2 2 0 0 0-2 2v8a2 2 0 0 0 2 2h10a2 2 0 0 0"
                    + " 2-2v-8a2 2 0 0 0-2-2h-1M12 14.5v-12M9 5.3l3-3 3 3")
        ),
        (
            "square.and.arrow.down",
            Glyph(
                lines: "M8 9H7a2 2 0 0 0-2 2v8a2 2 0 0 0 2 2h10a2 2 0 0"
                    + " 0 2-2v-8a2 2 0 0 0-2-2h-1M12 3v13m-3-3l3 3 3-3")
        ),
    ]
}

extension Glyphs {
    static let media: [(String, Glyph)] = [
        ("play", Glyph(body: "M7 4.5v15L20 12z")),
        ("pause", Glyph(body: box(6, 4.5, 4, 15, radius: 1) + box(14, 4.5, 4, 15, radius: 1))),
        ("stop", Glyph(body: box(5, 5, 14, 14, radius: 2))),
        ("forward", Glyph(body: "M3 6.5v11l9-5.5zM13 6.5v11l9-5.5z")),
        ("backward", Glyph(body: "M21 6.5v11L12 12zM11 6.5v11L2 12z")),
        ("playpause", Glyph(body: "M2.5 6.5v11l9-5.5z", lines: "M16 6.5v11m5-11v11")),
        ("forward.end", skip),
        ("backward.end", skip.mirrored),
        ("eject", Glyph(body: "M12 4.5L20 14H4zM4 17.5h16V20H4z")),
        ("restart", Glyph(body: "M18 4.5v15L5 12z")),
        ("shuffle", Glyph(lines: "M2.5 7H5c6 0 6 10 12 10h4.5M2.5 17H5c6 0 6-10 12-10h4.5m-3-3l3 3-3 3m0 4l3 3-3 3")),
        (
            "repeat",
            Glyph(
                lines: "M3.5 11.5V10a3 3 0 0 1 3-3h14M17 3.5L20.5 7 17 10.5m3.5 2V14a3 3 0 0 1-3 3h-14M7 13.5"
                    + "L3.5 17 7 20.5")
        ),
        ("speaker", Glyph(body: "M4.5 8.5H10L16.5 3v18L10 15.5H4.5z")),
        (
            "speaker.wave.2",
            Glyph(body: "M3 9.5h3.5L11 5.5v13l-4.5-4H3z", lines: "M15 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12")
        ),
        ("speaker.wave.1", Glyph(body: "M5 9.5h3.5L13 5.5v13l-4.5-4H5z", lines: "M17 9a4.5 4.5 0 0 1 0 6")),
        (
            "speaker.wave.3",
            Glyph(
                body: "M1.5 9.5h3l4-4v13l-4-4h-3z",
                lines: "M12 9.5a4 4 0 0 1 0 5M15.3 7a8 8 0 0 1 0 10m3.4-12.5a12 12 0 0 1 0 15")
        ),
        ("mic", Glyph(body: box(9, 2.5, 6, 12, radius: 3), lines: "M5.5 11.5a6.5 6.5 0 0 0 13 0M12 18v3.5")),
        ("waveform", Glyph(lines: "M3.5 10.5v3M7 7v10m3.4-13.5v17M13.8 8v8m3.4-10.5v13m3.3-8v3")),
        ("music.note", Glyph(body: circle(8.5, 17.5, 3), lines: "M11.5 17.5V5L18 3v4l-6.5 2")),
        (
            "music.note.list",
            Glyph(lines: "M2.5 6H11m-8.5 4.5H11M2.5 15H7m9.5 2.5V5L22 3.5V7l-5.5 1.5", solid: circle(13.7, 18, 2.7))
        ),
        (
            "headphones",
            Glyph(
                body: box(3.5, 13.5, 4, 7, radius: 1.5) + box(16.5, 13.5, 4, 7, radius: 1.5),
                lines: "M3.5 15v-3a8.5 8.5 0 0 1 17 0v3")
        ),
        ("megaphone", Glyph(body: "M3 9h5l12-5v16L8 15H3z", inner: "M8 9.5v5", lines: "M6 15l1.5 5.5h3L9.5 16")),
        (
            "photo",
            Glyph(body: box(2.5, 4.5, 19, 15), inner: "M3 17l5.5-5 4 3.5 3-2.5 5.5 4.5\(dots((16, 9), radius: 0.8))")
        ),
        (
            "photo.on.rectangle",
            Glyph(
                body: box(7, 9, 15, 11.5), inner: hills,
                lines: "M4.5 15a2 2 0 0 1-2-2V6.5a2 2 0 0 1 2-2H15a2 2 0 0 1 2 1.5")
        ),
        ("photo.on.rectangle.angled", Glyph(body: box(7, 9, 15, 11.5), inner: hills, lines: tilted)),
        (
            "camera",
            Glyph(
                body: "M4.5 7h2.8L9 4.5h6L16.7 7h2.8a2 2 0 0 1 2 2v8.5a2"
                    + " 2 0 0 1-2 2h-15a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2z", inner: circle(12, 12.8, 3.5))
        ),
        ("video", Glyph(body: "\(box(2, 6, 14, 12))M16 10.5L22 7v10l-6-3.5z")),
        ("film", Glyph(body: box(3, 4.5, 18, 15), inner: "M7.5 5v14m9-14v14M3.5 12h17")),
        ("tv", Glyph(body: box(2, 4, 20, 13, radius: 2), lines: "M7.5 20.5h9", room: Glyph.Room(scale: 0.42, y: 10.5))),
        (
            "opticaldisc",
            Glyph(body: circle(12, 12, 9.5), inner: "\(circle(12, 12, 2.3))M6 11a6 6 0 0 1 5-5m7 7a6 6 0 0 1-5 5")
        ),
        (
            "gamecontroller",
            Glyph(
                body: "M7 6h10c3 0 4 3 5 9.5.5 3.5-3 4.5-4.7 2L16 15.5H8L6.7 17.5C5 20 1.5 19 2 15.5 3 9 4 6 7 6z",
                inner: "M8 9v3.6M6.2 10.8h3.6\(dots((15, 11.8), (17.3, 9.7), radius: 0.1))")
        ),
        (
            "dice",
            Glyph(body: box(3.5, 3.5, 17, 17, radius: 3.5), inner: dots((8, 8), (16, 8), (12, 12), (8, 16), (16, 16)))
        ),
    ]

    private static let skip: Glyph = Glyph(body: "M4.5 5.5v13L15.5 12z", lines: "M19 5.5v13")
    private static let hills: String = "M7.5 18.5l4.5-4.5 3.5 3 2-1.5 4 3\(dots((18, 12.3), radius: 0.2))"
}

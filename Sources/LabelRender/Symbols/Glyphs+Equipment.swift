extension Glyphs {
    static let equipment: [(String, Glyph)] = [
        ("iphone", Glyph(body: box(6.5, 2.5, 11, 19), inner: "M10.5 5.2h3")),
        ("desktopcomputer", Glyph(body: box(2.5, 4, 19, 12.5, radius: 2), lines: "M12 16.5V20m-4 0h8")),
        ("keyboard", Glyph(body: box(2, 6, 20, 12), inner: "M8 14.5h8" + dots((6, 10), (10, 10), (14, 10), (18, 10)))),
        ("terminal", Glyph(body: box(2.5, 4.5, 19, 15), inner: "M6.5 9l3 2.5-3 2.5m5.5 0h4")),
        (
            "cpu",
            Glyph(body: box(6, 6, 12, 12, radius: 2), lines: "M10 3v3m4-3v3m-4 12v3m4-3v3M3 10h3m-3 4h3m12-4h3m-3 4h3")
        ),
        ("internaldrive", Glyph(body: box(2.5, 12, 19, 7), inner: dots((17.5, 15.5)), lines: "M3 13l3-8h12l3 8")),
        ("film", Glyph(body: box(3, 4.5, 18, 15), inner: "M7.5 5v14m9-14v14M3.5 12h17")),
        ("key", Glyph(body: circle(12, 7, 4.2), lines: "M12 11.2V21m0-1h3.5M12 16.5h3")),
        ("ruler", Glyph(body: box(2, 8, 20, 8, radius: 1.5), inner: "M6 8.5v3m4-3v4m4-4v3m4-3v4")),
        (
            "qrcode",
            Glyph(
                lines: box(4, 4, 6, 6, radius: 1) + box(14, 4, 6, 6, radius: 1) + box(4, 14, 6, 6, radius: 1)
                    + dots((14.5, 14.5), (19.5, 14.5), (17, 17), (14.5, 19.5), (19.5, 19.5)))
        ),
        ("waveform", Glyph(lines: "M3.5 10.5v3M7 7v10m3.4-13.5v17M13.8 8v8m3.4-10.5v13m3.3-8v3")),
        ("dot.radiowaves.left.and.right", Glyph(body: circle(12, 12, 1.2), lines: waves)),
        ("antenna.radiowaves.left.and.right", Glyph(body: circle(12, 12, 1.2), lines: waves + "M12 13v8.5")),
        (
            "list.bullet.rectangle",
            Glyph(body: box(2.5, 4.5, 19, 15), inner: "M10.5 9.5h7m-7 5h7" + dots((7, 9.5), (7, 14.5)))
        ),
        (
            "rectangle.on.rectangle",
            Glyph(body: box(7, 9, 14.5, 11), lines: "M4.5 15a2 2 0 0 1-2-2V6.5a2 2 0 0 1 2-2H15a2 2 0 0 1 2 1.5")
        ),
        ("flag.checkered", Glyph(body: "M5 4h15v11H5z", inner: "M10 4v11m5-11v11M5 9.5h15", lines: "M5 15v6")),
        ("figure.walk", Glyph(body: circle(13, 4, 1.1), lines: walker)),
        ("figure.hiking", Glyph(body: circle(13, 4, 1.1), lines: walker + "M18.5 9.5l-1 12")),
        ("mountain.2", Glyph(body: "M2 19L9 6l7 13z", lines: "M13 12.5L16 8l6 11h-6")),
    ]

    private static let waves: String =
        "M8.2 8.5a5 5 0 0 0 0 7m7.6-7a5 5 0 0 1 0 7M5.3 5.5a9 9 0 0 0 0 13m13.4-13a9 9 0 0 1 0 13"
    private static let walker: String = "M12 8l-1 6 3 3v4.5M11 14l-3.5 7.5M7.5 13l1-3.5L12 8l2.5 3.5 3 1"
}

extension Glyphs {
    static let objects: [(String, Glyph)] = [
        (
            "trash",
            Glyph(
                body: "M5.5 6.5h13l-1 12.7a2 2 0 0 1-2 1.8h-7a2 2 0 0 1-2-1.8z",
                inner: "M10 10.5l.2 6.5m3.8-6.5l-.2 6.5",
                lines: "M3.5 6.5h17M9 6V4.5A1.5 1.5 0 0 1 10.5 3h3A1.5 1.5 0 0 1 15 4.5V6")
        ),
        (
            "folder",
            Glyph(
                body: "M4.5 4.5H9l2 2.2h8.5a2 2 0 0 1 2 2v8.8a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-11a2 2 0 0 1 2-2z",
                inner: "M3 10.3h18", room: Glyph.Room(scale: 0.3, y: 15))
        ),
        (
            "archivebox",
            Glyph(body: "M3 4h18v4.5h-1.5V18a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2V8.5H3z", inner: "M4.5 8.5h15M9.5 12.5h5")
        ),
        (
            "tray",
            Glyph(body: "M6 5h12l3.5 8v4a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-4z", inner: "M3 13h5.5a3.6 3 0 0 0 7 0H21")
        ),
        (
            "link",
            Glyph(
                lines: "M10 14a4 4 0 0 0 5.7 0l3.6-3.6a4 4 0 0 0-5.7-5.7L12.3 6M14"
                    + " 10a4 4 0 0 0-5.7 0l-3.6 3.6a4 4 0 0 0 5.7 5.7l1.3-1.3")
        ),
        (
            "bell",
            Glyph(
                body: "M4.5 17.5C6 15.5 6.3 14 6.3 10a5.7 6.3 0 0 1 11.4 0c0 4 .3 5.5 1.8 7.5z",
                lines: "M10 20.3a2.5 2.5 0 0 0 4 0")
        ),
        ("bookmark", Glyph(body: "M8 3h8a2 2 0 0 1 2 2v16l-6-5-6 5V5a2 2 0 0 1 2-2z")),
        ("lock", Glyph(body: box(5, 10.5, 14, 10.5), lines: "M8 10.5v-3a4 4.3 0 0 1 8 0v3")),
        ("envelope", Glyph(body: box(2.5, 5, 19, 14), inner: "M3.5 6.5L12 13.5l8.5-7")),
        ("paperplane", Glyph(body: "M21 3L3 10.5l7.5 3 3 7.5z", inner: "M10.5 13.5l7-7")),
        (
            "phone",
            Glyph(
                body: "M6.5 3.5l3.3 4.7-1.8 2.5c1.2 2.3 3 4.1 5.3 5.3l2.5-1.8 4.7 3.3c-.8"
                    + " 2.5-3 3.5-5.5 2.7C9.7 18.4 5.6 14.3 3.8 9 3 6.5 4 4.3 6.5 3.5z")
        ),
        (
            "cart",
            Glyph(
                body: "M6 7h15.5L20 13.5H7.3z",
                lines: "M2.5 4h2.8L8 16.7h11.5\(dots((9.5, 20.2), (18, 20.2), radius: 0.6))")
        ),
        (
            "tag",
            Glyph(
                body: "M13 3h7a1 1 0 0 1 1 1v7l-9.3 9.3a1.7 1.7 0 0 1-2.4 0l-5.6-5.6a1.7 1.7 0 0 1 0-2.4z",
                inner: dots((16.5, 7.5)))
        ),
        ("flag", Glyph(body: "M5 4.5c5-3 9 3 14.5 0v10c-5.5 3-9.5-3-14.5 0z", lines: "M5 14v7.5")),
        ("pin", Glyph(body: "M8 3h8l-1 2v4.5l3.5 5h-13l3.5-5V5z", lines: "M12 14.5v7")),
        ("lock.open", Glyph(body: box(2.5, 10.5, 13.5, 10.5), lines: "M13 10.5v-3a4 4.3 0 0 1 8 0V10")),
        (
            "bell.and.waves.left.and.right",
            Glyph(
                body: "M6.5 16.5C7.7 15 8 14 8 11a4 4.7 0 0 1 8 0c0 3 .3 4 1.5 5.5z",
                lines: "M10.7 19.3h2.6M4 6.5a10 10 0 0 0-1 8m17-8a10 10 0 0 1 1 8")
        ),
        ("phone.down", Glyph(body: "M2 13c3-6 17-6 20 0l-.7 3-5-1v-2.7c-2.5-1-6.1-1-8.6 0V15l-5 1z")),
        (
            "tray.full",
            Glyph(
                body: "M6 5h12l3.5 8v4a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-4z",
                inner: "M3 13h5.5a3.6 3 0 0 0 7 0H21M8.5 8h7m-8 2.5h9")
        ),
        ("cube", Glyph(body: carton, inner: "M4 7.3l8 4.4 8-4.4m-8 4.4V21")),
        ("shippingbox", Glyph(body: carton, inner: "M4 7.3l8 4.4 8-4.4m-8 4.4V21M8 5l8.2 4.4v3.3")),
        ("creditcard", Glyph(body: box(2, 5, 20, 14), inner: "M2.5 9.5h19M6 15h3.5")),
        (
            "wallet.pass",
            Glyph(
                body: "M7 2.5h2.5a2.5 2 0 0 0 5 0H17a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-15"
                    + "a2 2 0 0 1 2-2z", inner: "M8.5 9h7m-7 3.5h4M9 16.5V18m3-1.5V18m3-1.5V18")
        ),
        ("suitcase", Glyph(body: box(2.5, 7.5, 19, 12.5), inner: "M7 8v11.5M17 8v11.5", lines: "M9 7.5v-3h6v3")),
        (
            "trophy",
            Glyph(
                body: "M7 3.5h10V10a5 5 0 0 1-10 0z",
                lines: "M7 5.5H3.5C3.5 9 4.5 11 7.3 11.5M17 5.5h3.5c0 3.5-1 5.5-3.8 6M12 15v5.5m-4 0h8")
        ),
        ("crown", Glyph(body: "M2.5 7.5L8 12l4-7.5 4 7.5 5.5-4.5L19 19H5z")),
        (
            "puzzlepiece.extension",
            Glyph(body: "M3.5 8h4.3a2.7 2.7 0 1 1 4.4 0h4.3v4.3a2.7 2.7 0 1 1 0 4.4V21h-13v-4.3a2.5 2.5 0 1 0 0-4.4z")
        ),
        ("lightbulb", Glyph(body: "M9 16.5c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z", lines: "M9.5 19.3h5M11 21.8h2")),
    ]

    private static let carton: String = "M12 2.5l8.5 4.5v10L12 21.5 3.5 17V7z"
}

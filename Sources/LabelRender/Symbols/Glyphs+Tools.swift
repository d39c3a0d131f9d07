extension Glyphs {
    static let tools: [(String, Glyph)] = [
        ("gearshape", gear),
        ("gearshape.2", Glyph().with(gear, scale: 0.68, x: 8.3, y: 15.3).with(gear, scale: 0.52, x: 17.8, y: 6.5)),
        (
            "magnifyingglass",
            Glyph(
                lines: "\(circle(10.3, 10.3, 6.6))M15.3 15.3l5.2 5.2", room: Glyph.Room(scale: 0.36, x: 10.3, y: 10.3))
        ),
        ("scissors", Glyph(lines: "\(dots((6, 7), (6, 17), radius: 2.8))M8.4 8.5L21 17M8.4 15.5L21 7")),
        (
            "paperclip",
            Glyph(
                lines: "M19.5 12l-7 7a5 5 0 0 1-7-7L13 4.5a3.3 3.3 0 0 1"
                    + " 4.7 4.7l-7.3 7.3a1.6 1.6 0 0 1-2.3-2.3L14.3 8")
        ),
        ("key", key.turned(135)),
        ("ruler", Glyph(body: box(2, 8, 20, 8, radius: 1.5), inner: "M6 8.5v3m4-3v4m4-4v3m4-3v4")),
        ("key.horizontal", key),
        ("hammer", Glyph(body: "M5.5 3H15l4 2.5V8.5H5.5zM10.5 8.5h3V23h-3z").turned(40)),
        ("wrench", spanner.turned(45)),
        (
            "wrench.and.screwdriver",
            Glyph(body: box(10, 14, 4, 9.5, radius: 1.5), lines: "M12 14V1m-.7 0v2.5h1.4V1z").turned(-45).with(
                spanner.turned(45), scale: 0.95, x: 12, y: 12)
        ),
        (
            "paintbrush",
            Glyph(
                body: "M10.5 2.5a1.5 1.5 0 0 1 3 0V10l3.5 2v9.5H7V12l3.5-2z", inner: "M7.5 15h9M10.3 18.5V21m3.4-2.5V21"
            ).turned(45)
        ),
        (
            "paintpalette",
            Glyph(
                body: "M12 3c5.5 0 9.5 3.5 9.5 8 0 6-7.5 2-7.5 6 0 1.5 1 4-2.5 4-5 0-9-4-9-9S6.5 3 12 3z",
                inner: dots((7, 13.5), (8, 8.7), (12.5, 7), (17, 9.5), radius: 0.5))
        ),
        (
            "eyedropper",
            Glyph(body: "M10 9h4v10.5L12 23l-2-3.5z", lines: "M8 8.5h8", solid: "M10 8V3.5a2 2 0 0 1 4 0V8z").turned(45)
        ),
        ("wand.and.stars", Glyph(lines: "M3.5 20.5L14 10M18 3v6m-3-3h6M8.5 4v3M7 5.5h3M18.5 14v3M17 15.5h3")),
        (
            "syringe",
            Glyph(
                body: box(9, 6, 6, 12, radius: 1), inner: "M9.5 10.5H12m-2.5 3.5H12",
                lines: "M12 18v6.5M12 6V1.5M9 1.5h6M7.5 6h9"
            ).turned(45)
        ),
        (
            "cross.vial",
            Glyph(
                body: box(6, 7.5, 12, 14), inner: "M12 11.5v6m-3-3h6", lines: "M9 7V4m6 3V4", solid: "M7.5 2.5h9V4h-9z")
        ),
        (
            "flask",
            Glyph(
                body: "M9.5 3h5v6.5l5.3 9c.6 1.3 0 2.5-1.5 2.5H5.7c-1.5 0-2.1-1.2-1.5-2.5l5.3-9z", inner: "M7 15h10",
                lines: "M8 3h8")
        ),
        (
            "testtube.2",
            Glyph(
                body: "M5 3.5h5v15a2.5 2.5 0 0 1-5 0zM14 3.5h5v15a2.5 2.5 0 0 1-5 0z", inner: "M5.5 12h4m5-3h4",
                lines: "M3.7 3.5h16.6")
        ),
        (
            "binoculars",
            Glyph(
                body: dots((6.5, 15.5), (17.5, 15.5), radius: 4),
                lines: "M2.8 14L6 5h3.5l1 10.5M21.2 14L18 5h-3.5l-1 10.5M10 10h4")
        ),
        (
            "fork.knife",
            Glyph(body: "M19 3v11h-4c0-5 .5-9 4-11z", lines: "M4.5 3v5a3.2 3.2 0 0 0 6.4 0V3M7.7 3v18M19 14v7")
        ),
    ]

    private static let spanner: Glyph = Glyph(
        body: "M10 1.5V6h4V1.5c4.5 2 4.5 7.5-.2 9.3V21a1.8 1.8 0 0 1-3.6 0V10.8C5.5 9 5.5 3.5 10 1.5z")
    private static let key: Glyph = Glyph(
        body: circle(6, 12, 4.5), inner: dots((5, 12)), lines: "M10.5 12H22.5v-4M18.5 12V9")
    private static let gear: Glyph = Glyph(
        body:
            "M9.8 5.5 10.2 2.6 13.8 2.6 14.2 5.5 16.5 6.8 19.3 5.7 21.1 8.9"
            + " 18.8 10.7 18.8 13.3 21.1 15.1 19.3 18.3 16.5 17.2 14.2 18.5 13.8 21.4 10.2 21.4 9.8 18.5"
            + " 7.5 17.2 4.7 18.3 2.9 15.1 5.2 13.3 5.2 10.7 2.9 8.9 4.7 5.7 7.5 6.8z",
        inner: circle(12, 12, 2.8))
}

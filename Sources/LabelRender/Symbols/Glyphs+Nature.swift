extension Glyphs {
    static let nature: [(String, Glyph)] = [
        (
            "star",
            Glyph(body: "M12 3.1 14.6 9.1 21.1 9.7 16.2 14.1 17.6 20.5 12 17.1 6.4 20.5 7.8 14.1 2.9 9.7 9.4 9.1z")
        ),
        (
            "heart",
            Glyph(
                body: "M12 20.5C6 16.5 2.8 13 2.8 8.9 2.8 3.5 9.8 2 12 7.2c2.2-5.2"
                    + " 9.2-3.7 9.2 1.7 0 4.1-3.2 7.6-9.2 11.6z")
        ),
        ("bolt", Glyph(body: bolt)),
        ("moon", Glyph(body: "M9.5 3.5a9 9 0 1 0 11 11 8.3 8.3 0 0 1-11-11z")),
        ("sun.max", sun),
        ("cloud", cloud),
        (
            "cloud.rain",
            Glyph(
                body: "M6.5 15.5a4 4 0 0 1-.6-7.9 6 6 0 0 1 11.5-.6 4.25 4.25 0 0 1 .1 8.5z",
                lines: "M8 18.5l-1 3m5.5-3l-1 3m5.5-3l-1 3")
        ),
        (
            "snowflake",
            Glyph(
                lines: "M12 2.5v19M3.8 7.2l16.4 9.6m0-9.6L3.8 16.8M9.5 4L12 6.5 14.5 4m-5 16l2.5-2.5 2.5 2.5M3.8"
                    + " 10.2l3.4-1-.9-3.4m13.9 8l-3.4 1 .9 3.4m2.5-8l-3.4-1 .9-3.4m-13.9 8l3.4 1-.9 3.4")
        ),
        ("wind", Glyph(lines: "M3 9h9.5A2.8 2.8 0 1 0 10 5M3 13h15.5A2.8 2.8 0 1 0 16 9M3 17h9.5a2.3 2.3 0 1 1-2 3.5")),
        ("drop", Glyph(body: "M12 3c4 5.5 6.5 8.5 6.5 11.7a6.5 6.3 0 0 1-13 0C5.5 11.5 8 8.5 12 3z")),
        (
            "flame",
            Glyph(
                body: "M11 2.5c5 2.5 8 7 8 12a7 7 0 0 1-14 0c0-2.5 1-4.3"
                    + " 2.3-5.5.4 1.3 1 2 1.9 2.5C11 9 11.5 6 11 2.5z")
        ),
        (
            "leaf",
            Glyph(
                body: "M20 4c1 10-4 15-10 14C5 17 3.5 11 8 7.5 11 5.2 15.5 6 20 4z", inner: "M8 16l6-5.5",
                lines: "M4 20.5l3.5-4")
        ),
        (
            "sparkles",
            Glyph(
                body: "M13 7c.7 4.7 2.3 6.3 7 7-4.7.7-6.3 2.3-7 7-.7-4.7-2.3-6.3-7-7 4.7-.7 6.3-2.3 7-7z",
                lines: "M6 3.5v5M3.5 6h5M18.5 3v3M17 4.5h3")
        ),
        ("mountain.2", Glyph(body: "M2 19L9 6l7 13z", lines: "M13 12.5L16 8l6 11h-6")),
        ("sparkle", Glyph(body: "M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9z")),
        ("cloud.sun", Glyph().with(sun, scale: 0.62, x: 16, y: 8).with(cloud, scale: 0.85, x: 10.5, y: 15)),
        (
            "cloud.sun.rain",
            Glyph(lines: "M6.5 19.5l-1 2.5m5.3-2.5l-1 2.5m5.3-2.5l-1 2.5").with(sun, scale: 0.56, x: 17, y: 7).with(
                cloud, scale: 0.78, x: 10.5, y: 11.5)
        ),
        (
            "aqi.medium",
            Glyph(lines: dots((12, 12), (12, 4), (19, 8), (19, 16), (12, 20), (5, 16), (5, 8), radius: 0.8))
        ),
        ("tree", Glyph(body: "M12 2.5l5 7h-2.5L20 17H4l5.5-7.5H7z", lines: "M12 17v4.5")),
        (
            "bird",
            Glyph(
                body: "M2.5 17.5L12.5 8c0-5 6-5.5 6.8-1.7L22 7.5 19.3 9c0 7-6 9.5-16.8 8.5z",
                inner: dots((16, 7.5), radius: 0.1), lines: "M11 17.7V21m3.5-4v4")
        ),
        (
            "ladybug",
            Glyph(
                body: "M6 13.5a6 6.5 0 0 1 12 0v1a6 6.5 0 0 1-12 0z", inner: "M12 11v9.5M7 11h10",
                lines: "M10 7L8 3.5M14 7l2-3.5M6.5 10.5l-3-2M6 14.5H2.5M7 18l-3 2.5m13.5-10l3-2M18 14.5h3.5M17 18"
                    + "l3 2.5")
        ),
    ]

    static let bolt: String = "M14 2.5L5 13.5h6l-1 8 9-11h-6z"
    private static let cloud: Glyph = Glyph(
        body: "M6.5 18.5a4.2 4.2 0 0 1-.6-8.4 6 6 0 0 1 11.5-.6 4.5 4.5 0 0 1 .1 9z",
        room: Glyph.Room(scale: 0.36, y: 12.7))
    private static let sun: Glyph = Glyph(
        body: circle(12, 12, 4),
        lines: "M12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6"
            + " 10.6l1.4 1.4m0-13.4l-1.4 1.4M6.7 17.3l-1.4 1.4")
}

extension Glyphs {
    static let places: [(String, Glyph)] = [
        ("globe", Glyph(lines: "\(circle(12, 12, 9.5))M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19")),
        ("safari", Glyph(body: circle(12, 12, 9.5), inner: "M16.3 7.7l-2.6 6-6 2.6 2.6-6z")),
        ("map", Glyph(body: "M3 6.5l6-2.5 6 2.5L21 4v13.5L15 20l-6-2.5L3 20z", inner: "M9 4.5V17m6-10v12.5")),
        ("mappin", Glyph(body: circle(12, 7, 4), lines: "M12 11v10")),
        ("location", Glyph(body: "M20 4L3.5 11.5l8 1 1 8z")),
        ("house", Glyph(body: "M5.5 10L12 4l6.5 6v10.5h-4.2V14H9.7v6.5H5.5z", lines: "M2.5 12.5L12 3.6l9.5 8.9")),
        ("mappin.and.ellipse", Glyph(body: circle(12, 6, 3.3), lines: "M12 9.5V17M8 14c-8 2-5.5 7 4 7s12-5 4-7")),
        ("location.north", Glyph(body: "M12 3l7 17.5-7-4.5-7 4.5z")),
        ("signpost.right", signpost),
        ("signpost.left", signpost.mirrored),
        (
            "signpost.right.and.left",
            Glyph(body: "M6 4h12l3 2.5L18 9H6zM18 12H6l-3 2.5L6 17h12z", lines: "M12 2v2m0 5v3m0 5v5")
        ),
        (
            "building.2",
            Glyph(body: "M3 3.5h11v17H3zM14 9.5h7v11h-7z", inner: "M6.5 7.5h4m-4 4h4m-2 5.5v3m8.8-6.5h.4m-.4 3.5h.4")
        ),
        ("building.columns", Glyph(body: "M12 3l9 5.5H3z", lines: "M5.5 11.5v6m4.3-6v6m4.4-6v6m4.3-6v6M3 20.5h18")),
        (
            "car",
            Glyph(
                body: "M3 11.5L6 5h12l3 6.5V19h-3v-2H6v2H3z", inner: "M4 11h16\(dots((7, 14), (17, 14), radius: 0.2))")
        ),
        (
            "box.truck",
            Glyph(
                body: "M2 5h12v4h4.5l3.5 4v3.5H2z", inner: "M14 9v7",
                solid: dots((6.5, 18.3), (17.5, 18.3), radius: 1.7))
        ),
    ]

    private static let signpost: Glyph = Glyph(body: "M4 5.5h13.5l4 4-4 4H4z", lines: "M11 2.5v3m0 8v8")
}

extension Glyphs {
    static let people: [(String, Glyph)] = [
        ("person", bust),
        (
            "person.2",
            Glyph(
                body: "\(circle(8.5, 8.3, 3.2))M2 19.3c0-6.5 13-6.5 13 0z",
                lines: "\(circle(17, 8.8, 2.5))M17 14.5c3 0 5 2 5 4.8h-4")
        ),
        (
            "person.3",
            Glyph().with(bust, scale: 0.5, x: 5, y: 12).with(bust, scale: 0.5, x: 19, y: 12).with(
                bust, scale: 0.65, x: 12, y: 12.5)
        ),
        (
            "person.text.rectangle",
            Glyph(body: box(2, 5, 20, 14), inner: "\(circle(8.5, 10.2, 1.6))M5.5 15.7c1-2.2 5-2.2 6 0M14.5 10h4m-4 4h4")
        ),
        ("figure", Glyph(body: circle(12, 4, 1.3), lines: "M4.5 9h15M12 9v5l-3.5 7.5M12 14l3.5 7.5")),
        ("figure.walk", Glyph(body: circle(13, 4, 1.1), lines: walker)),
        ("figure.hiking", Glyph(body: circle(13, 4, 1.1), lines: walker + "M18.5 9.5l-1 12")),
        ("eye", Glyph(body: "M2 12c4.5-8.7 15.5-8.7 20 0-4.5 8.7-15.5 8.7-20 0z", inner: circle(12, 12, 3))),
        (
            "face.smiling",
            Glyph(body: circle(12, 12, 9.5), inner: "M8 14.5c2 2.8 6 2.8 8 0\(dots((9, 9.5), (15, 9.5)))")
        ),
        ("hand.thumbsup", thumb),
        ("hand.thumbsdown", thumb.turned(180)),
        (
            "hand.raised",
            Glyph(
                body: "M7.5 14V5.5a1.5 1.5 0 0 1 3 0V4a1.5 1.5 0 0 1 3 0v1a1.5 1.5 0 0 1 3 0v2.5"
                    + "a1.5 1.5 0 0 1 3 0V15c0 4-2.5 6.5-6.2 6.5-4.3 0-5.8-2-9.3-7.5-1-1.8.8-3 2.2-1.5z",
                inner: "M10.5 6v5m3-5.5V11m3-3v3.5")
        ),
        ("hand.point.up", Glyph(body: finger)),
        ("hand.point.up.left", Glyph(body: finger).turned(-30)),
        ("hand.tap", Glyph(body: finger, lines: "M6.3 8.5a4.7 4.7 0 1 1 8.4 0")),
        ("hand.draw", Glyph(body: finger, lines: "M2.5 7C4 2 7 2 10 2.7s7 2.8 11.5-.2")),
        (
            "rectangle.and.hand.point.up.left",
            Glyph(lines: box(2, 3, 18, 12)).with(Glyph(body: finger).turned(-30), scale: 0.8, x: 14, y: 14)
        ),
    ]

    private static let bust: Glyph = Glyph(body: "\(circle(12, 7.3, 3.8))M4.5 20.3c0-8 15-8 15 0z")
    private static let thumb: Glyph = Glyph(
        body: "M3 11h4.5L12 3c2.5 0 2.7 2.5 1.7 6.5H19c1.5 0 2.3 1.2 2 2.5l-1.6 6.5c-.3 1.3-1.2 2-2.5 2H3z",
        inner: "M7.5 11.5V20")
    private static let finger: String =
        "M9 15.5V7a1.5 1.5 0 0 1 3 0v5l5.5 1c1.5.3 2.2 1.3 2 3l-1 5.5H9.5L5 16c-1-1.5.5-2.8 2-1.8z"
    private static let walker: String = "M12 8l-1 6 3 3v4.5M11 14l-3.5 7.5M7.5 13l1-3.5L12 8l2.5 3.5 3 1"
}

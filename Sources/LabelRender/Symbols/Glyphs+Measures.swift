extension Glyphs {
    static let measures: [(String, Glyph)] = [
        ("clock", Glyph(body: circle(12, 12, 9.5), inner: "M12 6.5V12l3.7 2.2")),
        ("timer", Glyph(body: circle(12, 13.5, 8), inner: "M12 13.5l3-3.5", lines: "M9.5 2.3h5")),
        (
            "calendar",
            Glyph(
                lines: "\(box(3.5, 4.5, 17, 16))M3.5 9.5h17M8 2.8v3m8-3v3"
                    + dots((8, 13.3), (12, 13.3), (16, 13.3), (8, 17), (12, 17), radius: 0.1))
        ),
        ("chart.bar", Glyph(body: "M3 14h4v6H3zM10 9h4v11h-4zM17 4h4v16h-4z")),
        ("clock.arrow.circlepath", Glyph(lines: "M3.5 9A9.2 9.2 0 1 1 3.7 15.5M2.7 4.5V9.3h4.8M12.3 7.5V12l3.2 2")),
        (
            "alarm",
            Glyph(
                body: circle(12, 13, 7.5), inner: "M12 9v4l2.7 1.7",
                lines: "M3 6l3.5-3M21 6l-3.5-3M7 19l-2 2.3M17 19l2 2.3")
        ),
        ("hourglass", Glyph(body: "M7 3h10c0 6-4 6.5-4 9s4 3 4 9H7c0-6 4-6.5 4-9S7 9 7 3z", lines: "M5 3h14M5 21h14")),
        (
            "gauge",
            Glyph(
                body: circle(12, 12, 9.5),
                inner: "M12 13.5L16 8\(dots((12, 13.5), radius: 0.9))"
                    + "\(dots((6.3, 13), (7.7, 8.5), (11.7, 6.3), (17.7, 13), radius: 0.05))")
        ),
        (
            "thermometer",
            Glyph(
                body: "M9.5 14V5a2.5 2.5 0 0 1 5 0v9a4.3 4.3 0 1 1-5 0z",
                inner: "M12 10v7\(dots((12, 17.5), radius: 0.8))", lines: "M17.5 5.5h2m-2 4h2")
        ),
        ("chart.bar.xaxis", Glyph(lines: "M2.5 21h19", solid: "M5 12h2v5.5H5zM11 4h2v13.5h-2zM17 8h2v9.5h-2z")),
        ("chart.xyaxis.line", Glyph(lines: "M3 3.5v17h18.5M6.5 15.5l4-6 4 3.5 6-7.5")),
        ("chart.pie", Glyph(body: circle(12, 12, 9.5), inner: "M12 3v9l7.5 5M12 12l8-4")),
        ("waveform.path.ecg", Glyph(lines: "M2 12.5h4.5L9.5 4l4.5 16 3-7.5h5")),
        ("lines.measurement.horizontal", ticks),
        ("lines.measurement.vertical", ticks.turned(90)),
        ("battery.0", battery(charge: 0)),
        ("battery.25", battery(charge: 0.25)),
        ("battery.50", battery(charge: 0.5)),
        ("battery.75", battery(charge: 0.75)),
        ("battery.100", battery(charge: 1)),
        ("battery.100.bolt", battery(charge: 0).with(Glyph(body: bolt, solid: bolt), scale: 0.65, x: 10.5, y: 12)),
    ]

    private static let ticks: Glyph = Glyph(lines: "M3 5v14h18V5M7.5 19v-5m4.5 5v-8m4.5 8v-5")

    private static func battery(charge: Double) -> Glyph {
        Glyph(
            lines: "\(box(1.5, 7, 18.5, 10))M22.5 11v2",
            solid: charge > 0 ? "M4.7 10.2h\(CSS.number(12 * charge))v3.6H4.7z" : "")
    }
}

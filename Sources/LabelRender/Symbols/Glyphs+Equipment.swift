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
        (
            "qrcode",
            Glyph(
                lines: box(4, 4, 6, 6, radius: 1) + box(14, 4, 6, 6, radius: 1) + box(4, 14, 6, 6, radius: 1)
                    + dots((14.5, 14.5), (19.5, 14.5), (17, 17), (14.5, 19.5), (19.5, 19.5)))
        ),
        ("dot.radiowaves.left.and.right", Glyph(body: circle(12, 12, 1.2), lines: waves)),
        (
            "antenna.radiowaves.left.and.right",
            Glyph(
                body: circle(12, 9.5, 1.2),
                lines: "M8.2 6.3a5 5 0 0 0 0 6.4m7.6-6.4a5 5 0 0 1 0 6.4M5.3 3.5a9 9 0 0 0 0 12m13.4-12"
                    + "a9 9 0 0 1 0 12M12 11v10.5")
        ),
        ("flag.checkered", Glyph(body: "M5 4h15v11H5z", inner: "M10 4v11m5-11v11M5 9.5h15", lines: "M5 15v6")),
        (
            "wifi",
            Glyph(
                lines: "M2.5 9a13.5 13.5 0 0 1 19 0M5.8 12.5a8.8 8.8 0 0 1 12.4 0M9 16a4.2 4.2 0 0 1 6 0"
                    + "\(dots((12, 19.3)))")
        ),
        (
            "server.rack",
            Glyph(
                body: box(3, 4, 18, 7, radius: 2) + box(3, 13, 18, 7, radius: 2),
                inner: dots((7, 7.5), (7, 16.5), radius: 0.2))
        ),
        (
            "printer",
            Glyph(
                body: "M5 8h14a2 2 0 0 1 2 2v7h-4v4H7v-4H3v-7a2 2 0 0 1 2-2z", inner: "M7 17v-4h10v4",
                lines: "M7 8V3.5h10V8")
        ),
        ("laptopcomputer", Glyph(body: box(4.5, 5.5, 15, 11, radius: 1.5), lines: "M1.5 19h21")),
        (
            "flipphone",
            Glyph(
                body: box(7, 4.5, 10, 17.5),
                inner: "M7.5 13h9M10 8h4v2h-4z\(dots((10.3, 16), (13.7, 16), (10.3, 19), (13.7, 19), radius: 0.05))",
                lines: "M15 4.5v-3")
        ),
        (
            "iphone.radiowaves.left.and.right",
            Glyph(body: box(8, 4.5, 8, 15, radius: 2), lines: "M4.5 7a8 8 0 0 0 0 10m15-10a8 8 0 0 1 0 10")
        ),
        (
            "keyboard.chevron.down",
            Glyph(
                body: box(2, 3, 20, 12), inner: "M8 11.5h8" + dots((6, 7), (10, 7), (14, 7), (18, 7)),
                lines: "M8 18.5l4 3 4-3")
        ),
        ("av.remote", Glyph(body: box(7.5, 2, 9, 20), inner: "\(circle(12, 7.5, 1.8))M11 13.5h2m-2 3.5h2")),
        (
            "memorychip",
            Glyph(
                body: box(2.5, 6.5, 19, 9.5, radius: 1.5), inner: "M7.5 10v2.5M12 10v2.5m4.5-2.5v2.5",
                lines: "M6 16v3m4-3v3m4-3v3m4-3v3")
        ),
        (
            "externaldrive.connected.to.line.below",
            Glyph(body: box(3, 5, 18, 7.5), inner: dots((17, 8.75), radius: 0.2), lines: tether)
        ),
        (
            "cylinder.split.1x2",
            Glyph(
                body: "M4.5 6c0-4.3 15-4.3 15 0v12c0 4.3-15 4.3-15 0z",
                inner: "M4.5 6c0 4.3 15 4.3 15 0m-15 6c0 4.3 15 4.3 15 0")
        ),
        (
            "wifi.router",
            Glyph(
                body: box(2.5, 14, 19, 6.5, radius: 2), inner: dots((6.5, 17.25), (10, 17.25), radius: 0.1),
                lines: "M12 14v-2.5M8.5 8.5a5 5 0 0 1 7 0M5.8 5.5a9 9 0 0 1 12.4 0")
        ),
        (
            "sensor",
            Glyph(
                body: box(2.5, 6.5, 11, 11, radius: 3), inner: dots((8, 12), radius: 0.7),
                lines: "M16.5 9a5 5 0 0 1 0 6m3.2-8.5a9 9 0 0 1 0 11")
        ),
        ("dot.radiowaves.right", broadcast),
        ("dot.radiowaves.up.right", broadcast.turned(-45)),
        ("wave.3.right", Glyph(lines: "M6 9a5 5 0 0 1 0 6m4.5-8.7a9.5 9.5 0 0 1 0 11.4M15 3.5a14 14 0 0 1 0 17")),
        ("powerplug", Glyph(body: "M6 8h12v4a6 5.5 0 0 1-12 0z", lines: "M9.3 8V3m5.4 5V3M12 17.5V22")),
        (
            "poweroutlet.type.b",
            Glyph(body: box(3.5, 3.5, 17, 17, radius: 4), inner: "M9 8v3.5M15 8v3.5\(dots((12, 16), radius: 0.7))")
        ),
        ("cable.connector.horizontal", Glyph(body: box(8, 8, 9, 8, radius: 1.5), lines: "M1.5 12H8m9-2.3h5v4.6h-5")),
        (
            "light.beacon.max",
            Glyph(
                body: "M7 18l1-7a4 3.5 0 0 1 8 0l1 7z",
                lines: "M4.5 20.7h15M12 2v2.3M4.5 5L6 6.5M19.5 5L18 6.5M2 12h2m16 0h2")
        ),
        ("barcode", Glyph(lines: "M3 5v14M7 5v14M8 5v14m4-14v14m4-14v14m1-14v14m4-14v14")),
    ]

    private static let broadcast: Glyph = Glyph(
        body: circle(6, 12, 1.4), lines: "M10.5 8a6 6 0 0 1 0 8M14.5 4.5a11 11 0 0 1 0 15")
    private static let waves: String =
        "M8.2 8.5a5 5 0 0 0 0 7m7.6-7a5 5 0 0 1 0 7M5.3 5.5a9 9 0 0 0 0 13m13.4-13a9 9 0 0 1 0 13"
}

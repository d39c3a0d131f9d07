extension Glyphs {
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
        ("arrow.up.right", diagonal),
        ("arrow.up.arrow.down", Glyph(lines: "M7 20V4M3 8l4-4 4 4m6-4v16m-4-4l4 4 4-4")),
        (
            "arrow.clockwise",
            Glyph(lines: "M20 13.7A8 8 0 1 1 12 5.7h3M12.3 2.7l3 3-3 3", room: Glyph.Room(scale: 0.36, y: 14.3))
        ),
        (
            "arrow.counterclockwise",
            Glyph(lines: "M4 13.7A8 8 0 1 0 12 5.7H9M11.7 2.7l-3 3 3 3", room: Glyph.Room(scale: 0.36, y: 14.3))
        ),
        (
            "arrow.triangle.2.circlepath",
            Glyph(
                lines: "M3 10a9.2 9.2 0 0 1 17.5-1.5m.7-4.2v4.5h-4M21 14a9.2 9.2 0 0 1-17.5 1.5m-.7 4.2v-4.5h4",
                room: Glyph.Room(scale: 0.4))
        ),
        ("arrow.uturn.backward", Glyph(lines: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11")),
        ("arrow.uturn.forward", Glyph(lines: "M15 4l5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H13")),
        ("arrowshape.turn.up.left", reply),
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
        ("arrow.up.left", diagonal.turned(270)),
        ("arrow.down.right", diagonal.turned(90)),
        ("arrow.down.left", diagonal.turned(180)),
        ("arrow.down.to.line", toLine),
        ("arrow.left.to.line", toLine.turned(90)),
        ("arrow.up.to.line", toLine.turned(180)),
        ("arrow.right.to.line", toLine.turned(270)),
        ("arrow.uturn.down", Glyph(lines: "M4 15l5 5 5-5m-5 5V9.5a5.5 5.5 0 0 1 11 0V13")),
        ("arrow.uturn.up", Glyph(lines: "M4 9l5-5 5 5M9 4v10.5a5.5 5.5 0 0 0 11 0V11")),
        ("arrow.turn.down.right", corner),
        ("return", corner.mirrored),
        ("arrow.left.arrow.right", Glyph(lines: "M20 7H4m4-4L4 7l4 4m-4 6h16m-4-4l4 4-4 4")),
        ("arrow.left.and.right", bothWays),
        ("arrow.up.and.down", bothWays.turned(90)),
        (
            "arrow.up.and.down.and.arrow.left.and.right",
            Glyph(lines: "M2.5 12h19M12 2.5v19M9 5.5l3-3 3 3m-6 13l3 3 3-3M5.5 9l-3 3 3 3m13-6l3 3-3 3")
        ),
        ("arrow.up.left.and.arrow.down.right", Glyph(lines: "M10 10L4 4m0 6.5V4h6.5M14 14l6 6m0-6.5V20h-6.5")),
        ("arrow.down.right.and.arrow.up.left", Glyph(lines: "M3.5 3.5L10 10m0-6v6H4m16.5 10.5L14 14m0 6v-6h6")),
        (
            "arrow.right.and.line.vertical.and.arrow.left",
            Glyph(lines: "M12 4v16M2 12h7M6 9l3 3-3 3m16-3h-7m3-3l-3 3 3 3")
        ),
        (
            "arrow.2.squarepath",
            Glyph(
                lines: "M2.5 8.5L6 5l3.5 3.5M6 5v11a2.5 2.5 0 0 0 2.5 2.5H13m1.5-3L18 19l3.5-3.5M18 19V8"
                    + "a2.5 2.5 0 0 0-2.5-2.5H11")
        ),
        (
            "arrow.3.trianglepath",
            Glyph(
                lines: "M8 9l3-5h2l3.5 6m-3.3-.8l3.3.8.9-3.2M19 13.5l2.5 4.5-1 1.7h-8m2.3-2.4l-2.3 2.4 2.3 2.4"
                    + "M8.5 19.7h-5l-1-1.7L6 12.3m-3.2.8L6 12.3l.9 3.2")
        ),
        ("arrow.branch", Glyph(lines: "M12 21v-6c0-3-4-6-7.5-10.5M12 15c0-3 4-6 7.5-10.5M4 9.5V4h5.5m5 0H20v5.5")),
        ("arrow.merge", Glyph(lines: "M6 21c0-4 6-5 6-10V3m6 18c0-4-6-5-6-10M7.5 7.5L12 3l4.5 4.5")),
        ("arrowshape.turn.up.right", reply.mirrored),
        ("arrowshape.up", broad),
        ("arrowshape.right", broad.turned(90)),
        ("arrowshape.down", broad.turned(180)),
        ("arrowshape.left", broad.turned(270)),
        ("arrowtriangle.up", wedge),
        ("arrowtriangle.right", wedge.turned(90)),
        ("arrowtriangle.down", wedge.turned(180)),
        ("arrowtriangle.left", wedge.turned(270)),
        ("chevron.left.chevron.right", Glyph(lines: "M9 6l-6 6 6 6m6-12l6 6-6 6")),
        (
            "rectangle.portrait.and.arrow.right",
            Glyph(
                lines: "M14 8V5a2 2 0 0 0-2-2H5a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h7a2 2 0 0 0 2-2v-3m-5-4h13"
                    + "m-3.5-3.5L22 12l-3.5 3.5")
        ),
        ("rotate.right", rotation),
        ("rotate.left", rotation.mirrored),
    ]

    private static let diagonal: Glyph = Glyph(lines: "M6 18L18 6M8.5 6H18v9.5")
    private static let toLine: Glyph = Glyph(lines: "M12 3v13.5M6.5 11l5.5 5.5 5.5-5.5M5 20.5h14")
    private static let corner: Glyph = Glyph(lines: "M4 5v6a3 3 0 0 0 3 3h13m-5-5l5 5-5 5")
    private static let bothWays: Glyph = Glyph(lines: "M2.5 12h19M7 7.5L2.5 12 7 16.5m10-9l4.5 4.5-4.5 4.5")
    private static let reply: Glyph = Glyph(
        body: "M10.5 4.5L3 11.5l7.5 7v-4c5 0 8 1.2 10.5 4.5 0-6.5-3.5-10.5-10.5-10.5z")
    private static let broad: Glyph = Glyph(body: "M12 3l8.5 9.5H15.5V20.5h-7v-8h-5z")
    private static let wedge: Glyph = Glyph(body: "M12 5l8 14H4z")
    private static let rotation: Glyph = Glyph(
        body: box(4, 10, 11, 11), lines: "M20.5 12v-1A6 6 0 0 0 14.5 5H11m2.5-2.5L11 5l2.5 2.5"
    ).mirrored
}

extension Glyphs {
    static let objects: [(String, Glyph)] = [
        (
            "trash",
            Glyph(
                body: "M5.5 6.5h13l-1 12.7a2 2 0 0 1-2 1.8h-7a2 2 0 0 1-2-1.8z",
                inner: "M10 10.5l.2 6.5m3.8-6.5l-.2 6.5",
                lines: "M3.5 6.5h17M9 6V4.5A1.5 1.5 0 0 1 10.5 3h3A1.5 1.5 0 0 1 15 4.5V6")
        ),
        ("pencil", Glyph(body: "M4 20l1-4.2L16.5 4.3a2.26 2.26 0 0 1 3.2 3.2L8.2 19z")),
        (
            "square.and.pencil",
            Glyph(
                lines: "M12 5H6.5A2.5 2.5 0 0 0 4 7.5v10A2.5 2.5 0 0 0 6.5 20h10a2.5 2.5 0"
                    + " 0 0 2.5-2.5V12M10 14l.7-3 7.5-7.5a1.6 1.6 0 0 1 2.3 2.3L13 13.3z")
        ),
        (
            "rectangle.and.pencil.and.ellipsis",
            Glyph(
                lines: "M11 9H4a2 2 0 0 0-2 2v6a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2v-6M14 12l7-8"
                    + "\(dots((6, 14.5), (10, 14.5)))")
        ),
        ("doc", Glyph(body: "M7 3h6l6 6v10a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z", inner: "M12.5 3.5v6h6")),
        (
            "doc.text",
            Glyph(
                body: "M7 3h6l6 6v10a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z",
                inner: "M12.5 3.5v6h6M8.5 13.5h7m-7 3.5h7")
        ),
        (
            "doc.on.doc",
            Glyph(
                body: "M6 7h5l5 5v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2z", inner: "M10.5 7.5v5h5",
                lines: "M8 7V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-2")
        ),
        (
            "doc.on.clipboard",
            Glyph(
                body: box(10, 9, 10, 12.5, radius: 2),
                lines: "M10 18H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v3M8 4V2.5h4V4")
        ),
        (
            "plus.square.on.square",
            Glyph(
                body: box(3, 8, 13, 13), inner: "M9.5 11.5v6m-3-3h6",
                lines: "M8 8V5.5A2.5 2.5 0 0 1 10.5 3h8A2.5 2.5 0 0 1 21 5.5v8a2.5 2.5 0 0 1-2.5 2.5H16")
        ),
        (
            "folder",
            Glyph(
                body: "M4.5 4.5H9l2 2.2h8.5a2 2 0 0 1 2 2v8.8a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-11a2 2 0 0 1 2-2z",
                inner: "M3 10.3h18")
        ),
        (
            "archivebox",
            Glyph(body: "M3 4h18v4.5h-1.5V18a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2V8.5H3z", inner: "M4.5 8.5h15M9.5 12.5h5")
        ),
        (
            "tray",
            Glyph(body: "M6 5h12l3.5 8v4a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-4z", inner: "M3 13h5.5a3.6 3 0 0 0 7 0H21")
        ),
        ("magnifyingglass", Glyph(lines: "\(circle(10.3, 10.3, 6.6))M15.3 15.3l5.2 5.2")),
        (
            "gearshape",
            Glyph(
                body:
                    "M9.8 5.5 10.2 2.6 13.8 2.6 14.2 5.5 16.5 6.8 19.3 5.7 21.1 8.9 18.8 10.7 18.8 13.3 21.1 15.1 19.3 18.3 16.5 17.2"
                    + " 14.2 18.5 13.8 21.4 10.2 21.4 9.8 18.5 7.5 17.2 4.7 18.3 2.9 15.1 5.2 13.3 5.2 10.7 2.9 8.9 4.7 5.7 7.5 6.8z",
                inner: circle(12, 12, 2.8))
        ),
        (
            "link",
            Glyph(
                lines: "M10 14a4 4 0 0 0 5.7 0l3.6-3.6a4 4 0 0 0-5.7-5.7L12.3 6M14"
                    + " 10a4 4 0 0 0-5.7 0l-3.6 3.6a4 4 0 0 0 5.7 5.7l1.3-1.3")
        ),
        (
            "paperclip",
            Glyph(
                lines: "M19.5 12l-7 7a5 5 0 0 1-7-7L13 4.5a3.3 3.3 0 0 1"
                    + " 4.7 4.7l-7.3 7.3a1.6 1.6 0 0 1-2.3-2.3L14.3 8")
        ),
        ("scissors", Glyph(lines: "\(dots((6, 7), (6, 17), radius: 2.8))M8.4 8.5L21 17M8.4 15.5L21 7")),
        ("safari", Glyph(body: circle(12, 12, 9.5), inner: "M16.3 7.7l-2.6 6-6 2.6 2.6-6z")),
        ("globe", Glyph(lines: "\(circle(12, 12, 9.5))M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19")),
        (
            "bell",
            Glyph(
                body: "M4.5 17.5C6 15.5 6.3 14 6.3 10a5.7 6.3 0 0 1 11.4 0c0 4 .3 5.5 1.8 7.5z",
                lines: "M10 20.3a2.5 2.5 0 0 0 4 0")
        ),
        ("eye", Glyph(body: "M2 12c4.5-8.7 15.5-8.7 20 0-4.5 8.7-15.5 8.7-20 0z", inner: circle(12, 12, 3))),
        ("map", Glyph(body: "M3 6.5l6-2.5 6 2.5L21 4v13.5L15 20l-6-2.5L3 20z", inner: "M9 4.5V17m6-10v12.5")),
        ("mappin", Glyph(body: circle(12, 7, 4), lines: "M12 11v10")),
        ("location", Glyph(body: "M20 4L3.5 11.5l8 1 1 8z")),
        ("person", Glyph(body: "\(circle(12, 7.3, 3.8))M4.5 20.3c0-8 15-8 15 0z")),
        (
            "person.2",
            Glyph(
                body: "\(circle(8.5, 8.3, 3.2))M2 19.3c0-6.5 13-6.5 13 0z",
                lines: "\(circle(17, 8.8, 2.5))M17 14.5c3 0 5 2 5 4.8h-4")
        ),
        ("bookmark", Glyph(body: "M8 3h8a2 2 0 0 1 2 2v16l-6-5-6 5V5a2 2 0 0 1 2-2z")),
        (
            "book",
            Glyph(
                body: "M12 6.5C10 4.2 5.5 4 2.5 6v13c3-1.8 7.5-1.6 9.5.5 2-2.1 6.5-2.3 9.5-.5V6c-3-2-7.5-1.8-9.5.5z",
                inner: "M12 6.5v13")
        ),
        ("lock", Glyph(body: box(5, 10.5, 14, 10.5), lines: "M8 10.5v-3a4 4.3 0 0 1 8 0v3")),
        (
            "message",
            Glyph(
                body: "M12 3.5c5.4 0 9.5 3.4 9.5 7.7S17.4 19 12 19c-1 0-1.9-.1-2.7-.3L4.5"
                    + " 21l1-4.2C3.7 15.4 2.5 13.5 2.5 11.2 2.5 6.9 6.6 3.5 12 3.5z")
        ),
        ("envelope", Glyph(body: box(2.5, 5, 19, 14), inner: "M3.5 6.5L12 13.5l8.5-7")),
        ("paperplane", Glyph(body: "M21 3L3 10.5l7.5 3 3 7.5z", inner: "M10.5 13.5l7-7")),
        (
            "phone",
            Glyph(
                body: "M6.5 3.5l3.3 4.7-1.8 2.5c1.2 2.3 3 4.1 5.3 5.3l2.5-1.8 4.7 3.3c-.8"
                    + " 2.5-3 3.5-5.5 2.7C9.7 18.4 5.6 14.3 3.8 9 3 6.5 4 4.3 6.5 3.5z")
        ),
        ("clock", Glyph(body: circle(12, 12, 9.5), inner: "M12 6.5V12l3.7 2.2")),
        ("timer", Glyph(body: circle(12, 13.5, 8), inner: "M12 13.5l3-3.5", lines: "M9.5 2.3h5")),
        (
            "calendar",
            Glyph(
                lines: "\(box(3.5, 4.5, 17, 16))M3.5 9.5h17M8 2.8v3m8-3v3"
                    + dots((8, 13.3), (12, 13.3), (16, 13.3), (8, 17), (12, 17), radius: 0.1))
        ),
        ("mic", Glyph(body: box(9, 2.5, 6, 12, radius: 3), lines: "M5.5 11.5a6.5 6.5 0 0 0 13 0M12 18v3.5")),
        (
            "photo",
            Glyph(body: box(2.5, 4.5, 19, 15), inner: "M3 17l5.5-5 4 3.5 3-2.5 5.5 4.5\(dots((16, 9), radius: 0.8))")
        ),
        (
            "camera",
            Glyph(
                body: "M4.5 7h2.8L9 4.5h6L16.7 7h2.8a2 2 0 0 1 2 2v8.5a2"
                    + " 2 0 0 1-2 2h-15a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2z", inner: circle(12, 12.8, 3.5))
        ),
        ("video", Glyph(body: "\(box(2, 6, 14, 12))M16 10.5L22 7v10l-6-3.5z")),
        ("house", Glyph(body: "M5.5 10L12 4l6.5 6v10.5h-4.2V14H9.7v6.5H5.5z", lines: "M2.5 12.5L12 3.6l9.5 8.9")),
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
        (
            "printer",
            Glyph(
                body: "M5 8h14a2 2 0 0 1 2 2v7h-4v4H7v-4H3v-7a2 2 0 0 1 2-2z", inner: "M7 17v-4h10v4",
                lines: "M7 8V3.5h10V8")
        ),
        ("music.note", Glyph(body: circle(8.5, 17.5, 3), lines: "M11.5 17.5V5L18 3v4l-6.5 2")),
        ("chart.bar", Glyph(body: "M3 14h4v6H3zM10 9h4v11h-4zM17 4h4v16h-4z")),
        (
            "server.rack",
            Glyph(
                body: box(3, 4, 18, 7, radius: 2) + box(3, 13, 18, 7, radius: 2),
                inner: dots((7, 7.5), (7, 16.5), radius: 0.2))
        ),
    ]
}

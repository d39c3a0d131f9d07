extension Glyphs {
    static let enclosures: [(String, Glyph)] = [
        ("circle", Glyph(body: circle(12, 12, 9.5), room: Glyph.Room(scale: 0.52))),
        ("square", Glyph(body: box(3.5, 3.5, 17, 17, radius: 3.5), room: Glyph.Room(scale: 0.52))),
        ("rectangle", Glyph(body: box(2, 5, 20, 14), room: Glyph.Room(scale: 0.45))),
        (
            "triangle",
            Glyph(
                body: "M10.3 4.2a2 2 0 0 1 3.4 0l7.8 13.3a2 2 0 0 1-1.7 3H4.2a2 2 0 0 1-1.7-3z",
                room: Glyph.Room(scale: 0.45, y: 13.4))
        ),
        (
            "seal",
            Glyph(
                body: "M12 1.8 15.2 4.2 19.2 4.8 19.8 8.8 22.2 12 19.8 15.2 19.2 19.2 15.2 19.8"
                    + " 12 22.2 8.8 19.8 4.8 19.2 4.2 15.2 1.8 12 4.2 8.8 4.8 4.8 8.8 4.2z",
                room: Glyph.Room(scale: 0.46))
        ),
        ("shield", Glyph(body: shield, room: Glyph.Room(scale: 0.46, y: 11.6))),
        ("rectangle.portrait", Glyph(body: box(5, 2, 14, 20), room: Glyph.Room(scale: 0.45))),
        ("capsule", Glyph(body: box(2, 6.5, 20, 11, radius: 5.5), room: Glyph.Room(scale: 0.36))),
        ("octagon", Glyph(body: "M8 2.5h8L21.5 8v8L16 21.5H8L2.5 16V8z", room: Glyph.Room(scale: 0.5))),
        ("diamond", Glyph(body: "M12 1.8L22.2 12 12 22.2 1.8 12z", room: Glyph.Room(scale: 0.42))),
        (
            "square.dashed",
            Glyph(
                lines: "M3.5 7V6A2.5 2.5 0 0 1 6 3.5h1m3.5 0h3m3.5 0h1A2.5 2.5 0 0 1 20.5 6v1m0 3.5v3m0 3.5v1"
                    + "a2.5 2.5 0 0 1-2.5 2.5h-1m-3.5 0h-3M7 20.5H6A2.5 2.5 0 0 1 3.5 18v-1m0-3.5v-3",
                room: Glyph.Room(scale: 0.5))
        ),
        (
            "rectangle.dashed",
            Glyph(
                lines: "M2 8V7a2 2 0 0 1 2-2h2m4 0h4m4 0h2a2 2 0 0 1 2 2v1m0 3.3v1.4m0 3.3v1a2 2 0 0 1-2 2h-2"
                    + "m-4 0h-4m-4 0H4a2 2 0 0 1-2-2v-1m0-3.3v-1.4", room: Glyph.Room(scale: 0.45))
        ),
        (
            "circle.dashed",
            Glyph(
                lines: "M10 2.7h4m3.2 1.3L20 6.8m1.3 3.2v4M20 17.2L17.2 20M14 21.3h-4M6.8 20L4 17.2M2.7 14v-4"
                    + "M4 6.8L6.8 4", room: Glyph.Room(scale: 0.52))
        ),
        (
            "viewfinder",
            Glyph(
                lines: "M3 8V5a2 2 0 0 1 2-2h3m8 0h3a2 2 0 0 1 2 2v3m0 8v3a2 2 0 0 1-2 2h-3m-8 0H5a2 2 0 0 1-2-2v-3",
                room: Glyph.Room(scale: 0.55))
        ),
        ("bubble.left", bubble),
        ("bubble.right", bubble.mirrored),
        (
            "message",
            Glyph(
                body: "M12 3.5c5.4 0 9.5 3.4 9.5 7.7S17.4 19 12 19c-1 0-1.9-.1-2.7-.3L4.5"
                    + " 21l1-4.2C3.7 15.4 2.5 13.5 2.5 11.2 2.5 6.9 6.6 3.5 12 3.5z",
                room: Glyph.Room(scale: 0.45, y: 11.2))
        ),
        (
            "clipboard",
            Glyph(
                body: box(4.5, 4, 15, 18), solid: box(9, 2.3, 6, 2.6, radius: 1), room: Glyph.Room(scale: 0.45, y: 13.5)
            )
        ),
        (
            "square.stack",
            Glyph(body: box(4.5, 8, 15, 13.5), lines: "M6.5 5.2h11M8.5 2.4h7", room: Glyph.Room(scale: 0.42, y: 14.7))
        ),
        (
            "square.on.square",
            Glyph(
                body: box(3, 8, 13, 13),
                lines: "M8 8V5.5A2.5 2.5 0 0 1 10.5 3h8A2.5 2.5 0 0 1 21 5.5v8a2.5 2.5 0 0 1-2.5 2.5H16",
                room: Glyph.Room(scale: 0.38, x: 9.5, y: 14.5))
        ),
        (
            "rectangle.on.rectangle",
            Glyph(
                body: box(7, 9, 14.5, 11), lines: "M4.5 15a2 2 0 0 1-2-2V6.5a2 2 0 0 1 2-2H15a2 2 0 0 1 2 1.5",
                room: Glyph.Room(scale: 0.33, x: 14.3, y: 14.5))
        ),
    ]

    static let bubble: Glyph = Glyph(
        body: "M5.5 3.5h13a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H11l-4.5 4v-4h-1a3 3 0 0 1-3-3v-8a3 3 0 0 1 3-3z",
        room: Glyph.Room(scale: 0.45, y: 10.5))
}

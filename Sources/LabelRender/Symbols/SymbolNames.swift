/// The many spellings of symbols' names, reduced to those that the glyphs are listed under.
enum SymbolNames {
    /// The words that decide what is drawn. The page mirrors `forward` and `backward` for right-to-left text.
    static func words(of name: String) -> [String] {
        let all = name.split(separator: ".").map(String.init)
        guard let first = all.first else { return [] }
        let rest = all.dropFirst().filter { !ignored.contains($0) }.map { directions[$0] ?? $0 }
        guard let turn = skips[first] else { return ([first] + rest).map { renamed[$0] ?? $0 } }
        // `goforward.10` is the older name of `10.arrow.trianglehead.clockwise`.
        let amount = rest.prefix { $0 == "plus" || $0 == "minus" || $0.allSatisfy(\.isNumber) }
        return Array(amount) + ["arrow", turn] + rest.dropFirst(amount.count)
    }

    static func resolved(_ words: [String]) -> [String] {
        aliases[words.joined(separator: ".")]?.split(separator: ".").map(String.init) ?? words
    }

    private static let ignored: Set<String> = ["fill", "crop", "compact", "trianglehead"]
    private static let renamed: [String: String] = ["document": "doc", "icloud": "cloud", "app": "square"]
    private static let skips: [String: String] = ["goforward": "clockwise", "gobackward": "counterclockwise"]
    private static let directions: [String: String] = [
        "forward": "right", "backward": "left", "leading": "left", "trailing": "right",
    ]

    static let aliases: [String: String] = Dictionary(standIns.flatMap { drawn, names in names.map { ($0, drawn) } }) {
        first, _ in first
    }

    /// A glyph or a composition, and the names that it also serves. Each must mean the same to someone who sees it.
    private static let standIns: KeyValuePairs<String, [String]> = [
        "arrow.branch": ["arrow.triangle.branch"],
        "arrow.clockwise": ["arrow.circlepath"],
        "arrow.down.cloud": ["cloud.and.arrow.down"],
        "arrow.merge": ["arrow.triangle.merge", "arrow.triangle.pull", "arrow.pull"],
        "arrow.triangle.2.circlepath": [
            "arrow.2.circlepath", "arrow.2.clockwise", "arrow.2.clockwise.rotate.90", "arrow.2.counterclockwise",
        ],
        "arrow.up.cloud": ["cloud.and.arrow.up"],
        "arrow.uturn.backward": ["arrow.uturn.left"],
        "arrow.uturn.forward": ["arrow.uturn.right"],
        "aqi.medium": ["aqi.low", "aqi.high"],
        "battery.0": ["battery.0percent"],
        "battery.25": ["battery.25percent"],
        "battery.50": ["battery.50percent"],
        "battery.75": ["battery.75percent"],
        "battery.100": ["battery.100percent"],
        "battery.100.bolt": ["battery.100percent.bolt"],
        "bubble.left": ["bubble"],
        "bubble.left.and.bubble.right": [
            "bubble.left.and.text.bubble.right", "bubble.left.and.exclamationmark.bubble.right",
        ],
        "book": ["book.pages"],
        "building.2": ["building"],
        "camera.arrow.triangle.2.circlepath": ["camera.rotate", "arrow.triangle.2.circlepath.camera"],
        "character": ["a"],
        "chart.bar.doc": ["chart.bar.doc.horizontal"],
        "chart.xyaxis.line": ["chart.line.uptrend.xyaxis"],
        "circle.dashed": ["circle.dotted"],
        "clock.arrow.circlepath": ["clock.arrow.counterclockwise.rotate.90"],
        "cloud.rain": ["cloud.heavyrain", "cloud.drizzle"],
        "cloud.sun.rain": ["sun.rain"],
        "desktopcomputer": ["display", "pc"],
        "doc.text": ["doc.plaintext", "doc.richtext", "text.doc", "text.page", "richtext.page"],
        "doc.text.magnifyingglass": ["text.page.badge.magnifyingglass"],
        "dot.radiowaves.right": ["radiowaves.right"],
        "envelope.badge.arrow.branch": ["envelope.arrow.triangle.branch", "envelope.and.arrow.branch"],
        "eyedropper": ["eyedropper.halffull", "eyedropper.full"],
        "face.smiling": ["smiley"],
        "figure.walk": ["figure.walk.motion"],
        "gauge": [
            "speedometer", "gauge.with.needle", "gauge.medium", "gauge.with.dots.needle.33percent",
            "gauge.with.dots.needle.50percent", "gauge.with.dots.needle.67percent",
            "gauge.with.dots.needle.bottom.50percent",
        ],
        "gearshape": ["gear"],
        "globe": ["network", "globe.americas", "globe.europe.africa", "globe.asia.australia"],
        "heart.square": ["heart.text.square"],
        "hourglass": ["hourglass.bottomhalf.filled", "hourglass.tophalf.filled"],
        "internaldrive": ["externaldrive"],
        "iphone": ["apps.iphone"],
        "ladybug": ["ant"],
        "laptopcomputer": ["macbook"],
        "lightbulb": ["lightbulb.led"],
        "line.3.horizontal": ["line.horizontal.3"],
        "line.3.horizontal.decrease": ["line.horizontal.3.decrease"],
        "list.bullet.clipboard": ["list.clipboard", "pencil.and.list.clipboard"],
        "lock.arrow.clockwise": ["lock.rotation"],
        "number": ["numbers"],
        "pencil.line": ["pencil.and.scribble", "pencil.and.outline"],
        "person.badge.checkmark": ["person.checkmark"],
        "person.badge.questionmark": ["person.questionmark"],
        "person.badge.xmark": ["person.xmark"],
        "plus.folder": ["plus.rectangle.on.folder"],
        "point.3.connected.trianglepath.dotted": ["point.3.filled.connected.trianglepath.dotted"],
        "quote.opening": ["quote"],
        "largecircle.circle": ["circle.inset.filled", "inset.filled.circle"],
        "rectangle.bottomthird.inset.filled": [
            "inset.filled.bottomthird.rectangle", "square.bottomthird.inset.filled",
        ],
        "rectangle.on.rectangle": ["rectangle.inset.filled.on.rectangle"],
        "rectangle.split.2x1": ["square.split.2x1", "uiwindow.split.2x1"],
        "rectangle.topthird.inset.filled": ["inset.filled.topthird.rectangle"],
        "sensor": ["sensor.tag.radiowaves.right"],
        "shield": ["shield.checkmark"],
        "shield.lefthalf.filled": ["shield.half.filled"],
        "sidebar.left": ["square.leadingthird.inset.filled", "inset.filled.leadingthird.rectangle"],
        "sidebar.right": ["square.trailingthird.inset.filled", "inset.filled.trailingthird.rectangle"],
        "snowflake": ["snow"],
        "square.stack": ["rectangle.stack"],
        "square.stack.3d.up": ["square.3.layers.3d", "square.stack.3d.down.right"],
        "square.grid.2x2": ["rectangle.grid.2x2"],
        "sun.max": ["sun.min"],
        "terminal": ["apple.terminal"],
        "text.alignleft": ["text"],
        "text.insert": ["text.line.first.and.arrowtriangle.right"],
        "text.square": ["note.text"],
        "textformat.size": ["textformat", "textformat.characters"],
        "thermometer": ["thermometer.medium"],
        "wand.and.stars": ["wand.and.sparkles"],
        "waveform.path.ecg": ["waveform.path"],
        "wifi.badge.exclamationmark": ["wifi.exclamationmark"],
        "xmark": ["multiply", "x"],
        "xmark.square": ["clear"],
    ]
}

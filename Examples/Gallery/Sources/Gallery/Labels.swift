import ClearLabel

struct Pill: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        Label(configuration)
            .padding(.horizontal, 12)
            .padding(.vertical, 6)
            .foregroundStyle(.white)
            .background(.indigo, in: .capsule)
    }
}

/// Puts the icon above the title where large text needs the width.
struct StackedWhenLarge: LabelStyle {
    @Environment(\.dynamicTypeSize) private var size

    func makeBody(configuration: Configuration) -> some View {
        if size.isAccessibilitySize {
            VStack(spacing: 2) {
                configuration.icon
                configuration.title
            }
        } else {
            Label(configuration)
        }
    }
}

struct Styles: View {
    private let wind = Label("Wind", systemImage: "wind")

    var body: some View {
        VStack(alignment: .leading, spacing: 16) {
            HStack(spacing: 24) {
                wind
                wind.labelStyle(.titleOnly)
                wind.labelStyle(.iconOnly)
            }
            HStack {
                wind.labelStyle(Pill())
                wind.labelStyle(Pill()).labelStyle(.iconOnly).shadow(radius: 3, y: 2)
                wind.padding(6).border(.red)
            }
            Label {
                Text("Berth 12").font(.headline)
                Text("North pontoon").font(.subheadline).foregroundStyle(.secondary)
            } icon: {
                Circle().fill(.teal).frame(width: 44, height: 44).overlay(Text("12").foregroundStyle(.white))
            }
        }
    }
}

struct Forecast: View {
    var body: some View {
        HStack(spacing: 32) {
            Label("Sun", systemImage: "sun.max.fill")
            Label("Rain", systemImage: "cloud.rain.fill")
        }
        .labelStyle(StackedWhenLarge())
        .symbolRenderingMode(.multicolor)
    }
}

struct Tiers: View {
    var body: some View {
        Text("Primary information")
        Text("A subheading").foregroundStyle(.secondary)
        Text("Not available").foregroundStyle(.tertiary)
        Text("Watermark").foregroundStyle(.quaternary)
        Text("192.0.2.7 can be selected").font(.footnote.monospaced()).textSelection(.enabled)
    }
}

struct Tides: View {
    let highWater: Date

    var body: some View {
        List {
            LabeledContent("Day") { Text(highWater, style: .date) }
            LabeledContent("High water") { Text(highWater, style: .time) }
            LabeledContent("Due in") { Text(highWater, style: .relative) }
            LabeledContent("In less room") { Text(highWater, style: .relative).frame(width: 70, alignment: .trailing) }
            LabeledContent("Countdown") { Text(highWater, style: .timer) }
        }
    }
}

struct Symbols: View {
    private let names: [String] =
        Screen.builtInSymbols + Screen.builtInSymbols.suffix(45).map { $0 + ".fill" } + [
            "plus.circle", "xmark.circle.fill", "questionmark.circle", "info.circle.fill", "checkmark.square",
            "exclamationmark.triangle.fill", "checkmark.seal.fill", "person.crop.circle", "moon.circle.fill",
            "bell.slash", "eye.slash.fill", "bell.badge", "folder.badge.plus", "person.badge.minus", "tortoise",
        ]

    var body: some View {
        VStack(alignment: .leading) {
            ForEach(Array(stride(from: 0, to: names.count, by: 10)), id: \.self) { start in
                HStack { ForEach(names[start...].prefix(10), id: \.self) { Image(systemName: $0) } }
            }
        }
        .font(.title3)
    }
}

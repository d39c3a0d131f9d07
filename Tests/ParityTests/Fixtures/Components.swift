import ClearLabel

struct ComponentsFixture: View {
    var body: some View {
        Deck {
            Key(symbol: "bell", title: "Ring")
            Key(symbol: "drop")
            Button("Dive", systemImage: "arrow.down") {}.modifier(Terse())
            Button(action: {}, label: { Image(systemName: "phone") }).buttonStyle(Subtitled(words: "Hail"))
            Label {
                Text("Mate")
                Text("On watch").font(.caption)
            } icon: {
                Circle().fill(.blue).frame(width: 20, height: 20)
            }
        }
    }
}

private struct Deck<Content: View>: View {
    @ViewBuilder let content: Content

    var body: some View { HStack { content }.padding() }
}

private struct Key: View {
    let symbol: String
    var title: String?

    var body: some View {
        Button {
        } label: {
            if let title { Label(title, systemImage: symbol) } else { Image(systemName: symbol) }
        }
    }
}

private struct Terse: ViewModifier {
    func body(content: Content) -> some View { content.labelStyle(.iconOnly) }
}

private struct Subtitled: ButtonStyle {
    let words: String

    func makeBody(configuration: Configuration) -> some View {
        VStack {
            configuration.label
            Text(words)
        }
    }
}

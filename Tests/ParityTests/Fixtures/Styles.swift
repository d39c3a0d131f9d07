import ClearLabel

struct Padded: LabelStyle {
    func makeBody(configuration: Configuration) -> some View { Label(configuration).padding(2) }
}

struct Afresh: LabelStyle {
    func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(.automatic) }
}

struct Crossed: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        Label(title: { configuration.icon }, icon: { configuration.title })
    }
}

struct Reiconed: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        Label(title: { configuration.title }, icon: { Image(systemName: "seal") })
    }
}

struct Column: LabelStyle {
    let showsTitle: Bool

    func makeBody(configuration: Configuration) -> some View {
        VStack {
            configuration.icon
            if showsTitle { configuration.title }
        }
    }
}

struct Adaptive: LabelStyle {
    @Environment(\.dynamicTypeSize) private var size

    func makeBody(configuration: Configuration) -> some View {
        if size.isAccessibilitySize { Label(configuration).labelStyle(.titleOnly) } else { Label(configuration) }
    }
}

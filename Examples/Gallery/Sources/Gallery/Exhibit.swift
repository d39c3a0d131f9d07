import ClearLabel

struct Exhibit {
    let title: String
    let screen: Screen

    static var all: [Exhibit] {
        [
            Exhibit(title: "Label styles", screen: Screen { Styles() }),
            Exhibit(title: "Bars and lists on iPhone", screen: Screen { Harbour() }),
            Exhibit(
                title: "The same view on a Mac, in the dark",
                screen: Screen(platform: .mac, colorScheme: .dark) { Harbour() }),
            Exhibit(title: "Right to left", screen: Screen(layoutDirection: .rightToLeft) { Harbour() }),
            Exhibit(title: "Controls", screen: Screen { Controls() }),
            Exhibit(title: "Label colours", screen: Screen(colorScheme: .dark) { Tiers() }),
            Exhibit(title: "An accessibility type size", screen: Screen(typeSize: .accessibility2) { Forecast() }),
            Exhibit(title: "Dates and timers", screen: Screen { Tides(highWater: .now + 8_600) }),
            Exhibit(title: "Symbols", screen: Screen { Symbols() }),
        ]
    }
}

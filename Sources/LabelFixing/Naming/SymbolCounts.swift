/// How often the authors of 26 open-source apps title a control with an SF Symbol so. Only titles that could serve in
/// any app are kept.
struct SymbolCounts: Sendable {
    private var titles: [String: [(title: String, count: Int)]] = [:]

    static let published: SymbolCounts = SymbolCounts(
        """
        trash: Delete 59, Remove 12
        trash.fill: Delete 8, Clear 4
        xmark: Close 20, Cancel 11, Done 6, Dismiss 4
        xmark.circle.fill: Close 14, Clear Search 3, Clear 1, Cancel 1
        xmark.circle: Remove 3, Cancel 1
        plus: Add 3
        square.and.arrow.up: Share 24, Export 6
        square.and.arrow.down: Save 12, Download 2
        chevron.down: Move Down 3, Show More 2
        chevron.up: Move Up 3, Show Less 2
        chevron.left: Back 2
        questionmark.circle: Help 1, More Info 1
        arrow.clockwise: Refresh 6, Retry 4
        play.fill: Play 15, Start 2, Resume 1
        play: Run 2, Start 1
        doc.on.doc: Copy 7
        pencil: Edit 14, Rename 5
        info.circle: About 4, Information 3
        ellipsis.circle: More 2
        slider.horizontal.3: View Options 16, Edit 3
        link: Copy Link 3
        line.3.horizontal.decrease.circle: Filter 2, Filters 1
        gearshape: Settings 8, Preferences 1
        gear: Settings 7, Customize 2
        safari: View in Browser 3, Open Link 3
        arrow.down.circle: Download 2
        checkmark.circle: Select 3, Save 2
        folder: Show in Finder 7, Browse Files 2
        arrow.up.right: Learn More 4
        magnifyingglass: Search 3
        arrow.counterclockwise: Restore 2
        eye.slash: Hide 3
        eye: Show 2
        map: Show on Map 2
        arrow.up.circle.fill: Send Message 3
        text.append: Add to Queue 6
        text.badge.plus: Add to Playlist 4
        text.insert: Play Next 4
        at: Mention 4
        power: Power Off 2
        plus.square.on.square: Duplicate 2
        arrow.right.circle.fill: Reveal in Finder 4
        antenna.radiowaves.left.and.right.slash: Disconnect 4
        bell.badge: Notifications 2
        captions.bubble: Translate 2
        keyboard: Keyboard 2
        message: Message 2
        gearshape.2: Advanced 3
        """)

    private init(_ table: String) {
        for row in table.split(separator: "\n").map({ $0.split(separator: ":") }) where row.count == 2 {
            titles[String(row[0])] = row[1].split(separator: ",").map { cell in
                let words = cell.split(separator: " ")
                return (words.dropLast().joined(separator: " "), words.last.flatMap { Int($0) } ?? 0)
            }
        }
    }

    /// The counts without one app's share, so that the app can be scored fairly.
    func removing(_ uses: [(symbol: String, title: String)]) -> SymbolCounts {
        var rest: SymbolCounts = self
        for use in uses {
            rest.titles[use.symbol] = rest.titles[use.symbol]?.compactMap { title, count in
                let left: Int = title.lowercased() == use.title.lowercased() ? count - 1 : count
                return left > 0 ? (title, left) : nil
            }
        }
        return rest
    }

    /// The commonest first.
    func titles(of symbol: String) -> [(title: String, count: Int)] {
        (titles[symbol] ?? []).sorted { $0.count > $1.count }
    }
}

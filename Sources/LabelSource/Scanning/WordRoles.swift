import LabelTemplate

/// What a word tells the passes over the bytes.
enum WordRole {
    case typeKeyword, extensionKeyword, functionKeyword, bindingKeyword
    /// A keyword that takes a condition and then a block.
    case headKeyword
    /// A keyword that the parser reads by recursion, and that a line end does not finish.
    case prefixKeyword
    case castKeyword, elseKeyword
    case ifDirective, elseDirective, endDirective
    /// A control, where it is called.
    case control
    /// Another view, scene or command, where it is called.
    case view
    /// Shows that the code around it builds or hosts a view, wherever it stands.
    case viewMarker
    /// A protocol or builder that only files with view code name.
    case viewProtocol
}

/// Finds the role of a word without making a string of it.
struct WordRoles: Sendable {
    static let swiftUI: WordRoles = WordRoles([
        (.typeKeyword, "struct class enum actor protocol typealias"),
        (.extensionKeyword, "extension"),
        (.functionKeyword, "func"),
        (.bindingKeyword, "let var"),
        (.headKeyword, "if switch while guard for"),
        (.prefixKeyword, "try await some any each repeat return throw inout unsafe consume copy borrowing consuming"),
        (.castKeyword, "as is"),
        (.elseKeyword, "else"),
        (.ifDirective, "#if"),
        (.elseDirective, "#elseif #else"),
        (.endDirective, "#endif"),
        (.control, KnownControl.markers.joined(separator: " ")),
        (
            .view,
            """
            Text VStack HStack ZStack LazyVStack LazyHStack LazyVGrid LazyHGrid ForEach ScrollView TabView
            NavigationStack NavigationView NavigationSplitView ProgressView LabeledContent ContentUnavailableView
            TextField SecureField GeometryReader EmptyView WindowGroup DocumentGroup CommandMenu CommandGroup
            ImageRenderer
            """
        ),
        (
            .viewMarker,
            """
            View AnyView rootView tabItem onTapGesture ViewBuilder UIHostingController UIHostingConfiguration
            NSHostingController NSHostingView NSHostingMenu WKHostingController
            """
        ),
        (
            .viewProtocol,
            """
            ViewModifier LabelStyle ButtonStyle PrimitiveButtonStyle ToggleStyle MenuStyle LabeledContentStyle
            ControlGroupStyle DisclosureGroupStyle ToolbarContent CustomizableToolbarContent ToolbarContentBuilder
            TabContent TabContentBuilder SceneBuilder CommandsBuilder WidgetBundle WidgetConfiguration ControlWidget
            UIViewRepresentable UIViewControllerRepresentable NSViewRepresentable NSViewControllerRepresentable
            """
        ),
    ])

    private struct Slot {
        var start: Int = 0
        var count: Int = 0
        var role: WordRole?
    }

    private static let slotMask: Int = 2_047
    private var spellings: [UInt8] = []
    private var slots: [Slot] = Array(repeating: Slot(), count: slotMask + 1)

    private init(_ groups: [(WordRole, String)]) {
        for (role, words) in groups {
            for word in words.utf8.split(whereSeparator: \.isWhitespace).map(Array.init) {
                var index: Int = word.withUnsafeBufferPointer { Self.firstSlot($0, 0, $0.count) }
                while slots[index].role != nil { index = (index + 1) & Self.slotMask }
                slots[index] = Slot(start: spellings.count, count: word.count, role: role)
                spellings += word
            }
        }
    }

    @inline(__always)
    private static func firstSlot(_ bytes: UnsafeBufferPointer<UInt8>, _ start: Int, _ count: Int) -> Int {
        (Int(bytes[start]) &* 131 &+ Int(bytes[start + count - 1]) &* 31 &+ count &* 521) & slotMask
    }

    @inline(__always) func role(of token: ByteScanner.Token, in bytes: UnsafeBufferPointer<UInt8>) -> WordRole? {
        let count: Int = token.end - token.start
        guard token.kind == .word, count > 1 else { return nil }
        var index: Int = Self.firstSlot(bytes, token.start, count)
        while let role = slots[index].role {
            let slot: Slot = slots[index]
            if slot.count == count {
                var matched: Int = 0
                while matched < count, spellings[slot.start + matched] == bytes[token.start + matched] { matched += 1 }
                if matched == count { return role }
            }
            index = (index + 1) & Self.slotMask
        }
        return nil
    }
}

extension ByteScanner {
    /// Whether arguments, a closure, generic arguments or `.init` follow the word.
    func isCalled(_ word: Token) -> Bool {
        var next: Int = word.end
        while self[next].isWhitespace { next += 1 }
        if self[next] == .dot { return spells(".init", at: next) }
        return self[next] == .leftParenthesis || self[next] == .leftBrace || self[next] == .lessThan
    }

    func spells(_ text: String, at offset: Int) -> Bool {
        text.utf8.enumerated().allSatisfy { self[offset + $0.offset] == $0.element }
    }
}

import Testing

@testable import LabelRender

struct SymbolTests {
    private func drawing(_ name: String) throws -> String {
        try #require(Symbol(name), "\(name) is not drawn").definition(id: "s")
    }

    @Test func everyGlyphIsReachedByItsNameAndLooksLikeNoOther() throws {
        var names: [String: String] = [:]
        for name in Glyphs.names {
            let twin = names.updateValue(name, forKey: try drawing(name))
            #expect(twin == nil, "\(name)")
        }
    }

    @Test func everyAliasIsDrawnAsWhatItStandsFor() throws {
        for (alias, target) in SymbolNames.aliases {
            #expect(try drawing(alias) == drawing(target), "\(alias)")
            #expect(!Glyphs.names.contains(alias), "\(alias) hides a glyph")
        }
    }

    @Test(arguments: [
        ["bell", "bell.fill", "bell.slash", "bell.circle", "bell.slash.circle", "bell.circle.slash", "bell.badge"],
        ["lock.badge.exclamationmark", "lock.trianglebadge.exclamationmark", "lock.badge.plus", "lock.open"],
        ["play.square", "play.square.stack", "play.rectangle", "play.rectangle.on.rectangle", "play.tv"],
        ["message", "bubble", "text.bubble", "quote.bubble", "exclamationmark.bubble", "captions.bubble"],
        ["1.circle", "2.circle", "12.circle", "21.circle", "goforward.15", "goforward.30", "gobackward.15"],
        ["hand.thumbsup", "hand.thumbsup.fill", "hand.thumbsdown", "arrow.up.doc", "arrow.down.doc"],
    ])
    func variantsDiffer(names: [String]) throws {
        #expect(Set(try names.map(drawing)).count == names.count)
    }

    @Test(arguments: [
        ("person.fill.badge.plus", "person.badge.plus.fill"), ("person.crop.circle", "person.circle"),
        ("document.badge.plus", "doc.badge.plus"), ("sidebar.leading", "sidebar.left"),
        ("goforward.10", "10.arrow.trianglehead.clockwise"), ("goforward.circle", "arrow.clockwise.circle"),
        ("arrow.forward.to.line", "arrow.right.to.line"), ("gear.badge.xmark", "gearshape.badge.xmark"),
    ])
    func spellingsOfOneSymbolAgree(one: String, other: String) throws {
        #expect(try drawing(one) == drawing(other))
    }

    @Test func anEnclosureWithNothingToFillKeepsItsContentInInk() throws {
        #expect(try drawing("key.viewfinder.fill") == drawing("key.viewfinder"))
    }

    /// A part of a name may not stand for the whole: the tile, which shows the name, misleads less.
    @Test(arguments: [
        "", ".", "fill", "badge", "7", "123.circle", "٣.circle", "tortoise.circle", "bell.tortoise", "plus.bell",
        "person.badge.tortoise", "plus.circle.square", "bell.slash.slash", "bell.badge.badge",
    ])
    func otherNamesAreNotDrawn(name: String) {
        #expect(Symbol(name) == nil)
    }
}

import Testing

/// Code that leads back to itself, in truth or only for want of a type checker, ends in a verdict.
@Suite struct RecursionTests {
    @Test func aHelperThatForwardsToTheBridgedMemberOfItsName() {
        let helper = """
            extension URL {
                var old: NSURL { self as NSURL }
                var stem: String { old.stem }
            }
            """
        expectMarks(view("❌Button {} label: { Image(file.stem) }", members: "let file: URL", and: helper))
    }

    @Test(arguments: ["min(count, 9).formatted()", "outsideWords(count)"])
    func anOutsideFunctionIsNoModifierOfTheViewThatCallsIt(title: String) {
        let names = transcript(view("Button(\(title)) {}", members: "@State var count: Int")).joined()
        #expect(names.contains(title.prefix { $0 != "(" }) && !names.contains("Sample"))
    }

    @Test func aViewsOwnHelperStillModifiesIt() {
        let badge = """
            struct Badge: View {
                var body: some View { Image("badge") }
                func named() -> some View { padding().accessibilityLabel("Badge") }
            }
            """
        expectMarks(view("Button {} label: { Badge().named() }", and: badge))
    }

    @Test func propertiesThatGiveOneAnotherInSomeStates() {
        let types = """
            class Bough { var twig: Twig; var art: Image { isBare ? twig.art : Image("bough") } }
            class Twig { var bough: Bough; var art: Image { isBare ? bough.art : Image("twig") } }
            """
        expectMarks(view("❌Button {} label: { bough.art }", members: "let bough: Bough", and: types))
    }

    @Test(arguments: [
        (
            "A.title",
            #"enum A { static var title: String { B.title } }; enum B { static var title: String { A.title } }"#
        ),
        (
            "A.key",
            #"""
            enum A { static var key: LocalizedStringKey { "a \(B.key)" } }
            enum B { static var key: LocalizedStringKey { "b \(A.key)" } }
            """#
        ),
        ("A.one.rawValue", "enum A: String { case one = A.one.rawValue }"),
        (
            "A.f()",
            "enum A { static func f(x: String = g()) -> String { x }; static func g(x: String = f()) -> String { x } }"
        ),
        ("A()(1)", "struct A { var callAsFunction: A { self } }"),
        (
            "A.one",
            "enum A { static var one: String { isOn ? .two : \"x\" } }; extension String { static var two: String { isOn ? .two : A.one } }"
        ),
    ])
    func wordingThatRestsOnItself(title: String, declarations: String) {
        let results = analyse(view("Button(\(title)) {}", and: declarations))
        #expect(Set(results.elements.map(\.appearance.nameSource)) == [.title])
    }

    @Test func modifiersThatCallOneAnotherOnAnOutsideView() {
        let modifiers = """
            extension View {
                func lit() -> some View { Glow().dim() }
                func dim() -> some View { Shade().lit() }
            }
            """
        expectMarks(view("❓Button {} label: { Lamp().lit() }", and: modifiers))
    }

    @Test func closuresThatGiveOneAnother() {
        let members = "func first() -> () -> Any { { second() } }\nfunc second() -> () -> Any { { first() } }"
        expectMarks(view("❓Button {} label: { first() }", members: members))
    }

    @Test func aHelperThatIsAppliedToItsOwnResultIsNoRecursion() {
        let types = """
            struct Art { let name: String; var same: Art { self }; var image: Image { Image(name) } }
            enum Gallery { static let first = Art(name: "moth") }
            """
        let nested = (0..<8).reduce("Gallery.first") { inner, _ in "keep(\(inner))" }
        let source = view(
            "Button {} label: { \(nested).image }", members: "func keep(_ art: Art) -> Art { art.same }", and: types)
        #expect(analyse(source).elements.map(\.appearance.icon) == ["moth"])
    }
}

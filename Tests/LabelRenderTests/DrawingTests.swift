import LabelRender
import LabelResolver
import LabelTree
import Testing

/// Trees of the kind that only the analyser makes.
struct DrawingTests {
    let resolver = Resolver(context: ViewContext(platform: .iphone))
    let isMuted = Condition.test(.init(subject: Fingerprint("muted"), constant: "true", expression: "isMuted"))

    private func text(_ string: String) -> Node { .text(Phrase(literal: string), nil) }

    private func drawing(_ view: AccessibilityNode, assuming conditions: [Condition] = []) -> Drawing {
        Drawing(PlacedNode(view), assuming: conditions, in: resolver.context, wording: resolver.wording)
    }

    private func button(_ label: Node) -> Node { .control(Control(.button, label: label, origin: nil)) }

    @Test func oneConditionSettlesAllItsChoices() {
        let view = resolver.resolve(
            .group([
                button(.choice(isMuted, text("Unmute"), text("Mute"))), .choice(isMuted.negated, text("loud"), .empty),
            ]))
        #expect(drawing(view).terminalText() == "[ Unmute ]\n")
        #expect(
            drawing(view, assuming: [isMuted.negated]).terminalText() == "[ Mute ]\nloud\n")
    }

    @Test func aControlIsDrawnInItsContainerInEachState() throws {
        let label = Node.choice(isMuted, .image(ImageContent(.symbol, name: "bell"), nil), text("Mute"))
        let view = resolver.resolve(.container(.toolbar(.automatic), [button(label)], nil))
        let element = try #require(
            Inventory(roots: [view], platform: .iphone, wording: Wording(language: nil)).elements.first)
        #expect(
            element.uses.map {
                Drawing(control: $0.views[0], as: $0.appearance, in: resolver.context, wording: resolver.wording)
                    .terminalText()
            } == [
                "┌────────────┐\n│ [ ‹bell› ] │\n└────────────┘\n", "┌──────────┐\n│ [ Mute ] │\n└──────────┘\n",
            ])
    }

    @Test func whatIsUnknownIsMarkedAndAssetsAreEmbeddedOnce() {
        let logo = Node.image(ImageContent(.asset, name: "logo"), nil)
        let greeting = Node.text(Phrase([.literal("Hi "), .unknown("low<high")]), nil)
        let view = resolver.resolve(.group([greeting, .opaque(reason: "outside"), logo, logo]))
        let writer = HTMLWriter { $0 == "logo" ? Asset(bytes: [0x89, 0x50, 0x4E, 0x47]) : nil }
        let html = writer.fragment(writer.markup(for: drawing(view), options: HTMLOptions()))
        #expect(html.contains(#"Hi <span class="cl-expression">[low]</span>"#))
        #expect(html.contains(#"title="outside""#))
        #expect(html.ranges(of: "data:image/png").count == 1)
    }

    @Test func bodiesThatDoubleAtEachLevelAreCutShort() {
        let tower = (0..<40).reduce(text("x")) { inner, level in
            .deferred(
                DeferredBody(identity: Fingerprint().adding(level)) { _ in (.group([inner, inner]), BodyInputs()) })
        }
        #expect(drawing(resolver.resolve(tower)).terminalText().hasSuffix("‹?›\n"))
    }
}

import Testing

/// None of these projects holds the file that the generator writes.
@Suite struct GeneratedImageTests {
    @Test func aTypedSymbolKeepsItsSizeInOnePiece() {
        let source = view("Button {} label: { Image(systemSymbol: .squareGrid2x2Fill) }")
        #expect(analyse(source).elements.map(\.appearance.icon) == ["square.grid.2x2.fill"])
    }

    @Test(arguments: [
        "Asset.kite.swiftUIImage", "Asset.Toys.kite.swiftUIImage", "Asset.kite.image", "Asset.Toys.kite.image",
        "Image(asset: Asset.kite)", "Image(uiImage: Asset.kite.image)", "Image(Asset.kite.name)",
        "PlaygroundAsset.kite.swiftUIImage", "PlaygroundAsset.Assets.kite.swiftUIImage.tinted(.red)",
        "Image(R.image.kite)", "Image(uiImage: R.image.kite()!)", "R.image.kite.image", "R.image.toys.kite.image",
        "R.image.kite()", "Image(.kite)", "Image(.Toys.kite)", "(isUp ? Asset.kite : Asset.reel).image", "art.image",
        "art.swiftUIImage",
    ])
    func anAccessorIsAnImage(label: String) {
        expectMarks(view("❌Button {} label: { \(label) }", members: "let art: ImageAsset"))
    }

    @Test(arguments: ["Profile.current.image", "phase.image", "R.view.kite()"])
    func otherMembersStayUnknown(label: String) { expectMarks(view("❓Button {} label: { \(label) }")) }

    @Test func theProjectsOwnDeclarationComesFirst() {
        let own = #"enum Asset { case kite; var image: some View { Text("Kite") } }"#
        #expect(transcript(view("Button {} label: { Asset.kite.image }", and: own)) == ["button|Kite|-|Kite"])
    }

    @Test func theProjectsExtensionsOfImageApply() {
        let helpers = """
            extension Image { func spoken(_ words: String) -> some View { accessibilityLabel(words) } }
            extension Text { func spoken(_ words: String) -> some View { self } }
            """
        let source = view(#"Button {} label: { Asset.kite.swiftUIImage.spoken("Fly") }"#, and: helpers)
        #expect(analyse(source).elements.map(\.appearance.name?.string) == ["Fly"])
    }

    @Test(arguments: ["ToyAsset.kite.small()", "ToyAsset.kite.swiftUIImage.small()"])
    func anExtensionOfTheGeneratedTypeIsFollowed(label: String) {
        let helper = "extension ToyImages { func small() -> some View { swiftUIImage.small() } }"
        expectMarks(view("❌Button {} label: { \(label) }", and: helper))
    }
}

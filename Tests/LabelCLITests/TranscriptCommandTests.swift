import Foundation
import Testing

@testable import LabelCommands

final class TranscriptCommandTests {
    private let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
    private let keep = "transcript --no-cache --output Heard"

    init() throws {
        try FileManager.default.createDirectory(at: folder.appending(path: "Heard"), withIntermediateDirectories: true)
        try write(view("Basket", "Pay"), to: "Basket.swift")
        try write(view("Help", "Ask"), to: "Help.swift")
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func view(_ name: String, _ title: String) -> String {
        "import SwiftUI\nstruct \(name): View { var body: some View { Button(\"\(title)\") {} } }\n"
    }

    private func write(_ text: String, to path: String) throws {
        try Data(text.utf8).write(to: folder.appending(path: path))
    }

    private func text(of path: String) throws -> String {
        String(decoding: try Data(contentsOf: folder.appending(path: path)), as: UTF8.self)
    }

    private func kept() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder.appending(path: "Heard").path).sorted()
    }

    @Test func movedLinesChangeNothing() throws {
        #expect(Run(keep, in: folder).status == .success)
        #expect(
            try text(of: "Heard/Basket.txt")
                == "# ClearLabel transcript of Basket\n# Format 2\n\n## iPhone, iPad\n“Pay”, button\n")
        try write("\n\n// A remark\n" + view("Basket", "Pay"), to: "Basket.swift")
        #expect(Run(keep + " --verify", in: folder).status == .success)
    }

    @Test func verifyingPrintsADiffAndWritesNothing() throws {
        _ = Run(keep, in: folder)
        let before = try text(of: "Heard/Basket.txt")
        try write(view("Basket", "Buy"), to: "Basket.swift")
        try write(view("Faq", "Ask"), to: "Help.swift")
        let run = Run(keep + " --verify", in: folder)
        #expect(run.status == .findings)
        #expect(run.output.contains("-“Pay”, button\n+“Buy”, button") && run.output.contains("differs from 3 files"))
        #expect(try text(of: "Heard/Basket.txt") == before && kept() == ["Basket.txt", "Help.txt"])
    }

    @Test func onlyItsOwnFilesGo() throws {
        _ = Run(keep, in: folder)
        try write("Mine", to: "Heard/notes.txt")
        try write(text(of: "Heard/Help.txt"), to: "Heard/Help copy.txt")
        try write(view("Faq", "Ask"), to: "Help.swift")
        #expect(Run(keep, in: folder).status == .success)
        #expect(try kept() == ["Basket.txt", "Faq.txt", "Help copy.txt", "notes.txt"])
    }

    @Test func aStrangersFileIsNotOverwritten() throws {
        try write("Mine", to: "Heard/Basket.txt")
        let run = Run(keep, in: folder)
        #expect(run.status == .trouble && run.errors.contains("not a transcript that clearlabel wrote"))
        #expect(try text(of: "Heard/Basket.txt") == "Mine" && kept() == ["Basket.txt"])
    }

    @Test func aRunOnOneFileKeepsTheOtherScreens() throws {
        _ = Run(keep, in: folder)
        #expect(Run(keep + " --root . Basket.swift", in: folder).status == .success)
        #expect(try kept() == ["Basket.txt", "Help.txt"])
    }

    @Test func aFileAsWindowsSavesItIsUnchanged() throws {
        _ = Run(keep, in: folder)
        try write("\u{FEFF}" + text(of: "Heard/Basket.txt").replacing("\n", with: " \r\n"), to: "Heard/Basket.txt")
        #expect(Run(keep + " --verify", in: folder).status == .success)
    }

    @Test(arguments: [
        ("transcript --verify", "--output DIR"), ("transcript --output Heard --format json", "no other format"),
        ("transcript --language xx", "xx"), ("transcript --output Basket.swift", "cannot read the folder"),
    ])
    func wrongUsageNamesItsCause(line: String, cause: String) {
        let run = Run(line + " --no-cache", in: folder)
        #expect(run.status == .trouble && run.errors.contains(cause))
    }

    private func twoApps(marker: String = ".git/HEAD") throws -> Checkout {
        func package(_ name: String) -> String {
            "// swift-tools-version: 6.0\nlet package = Package(name: \"\(name)\", targets: [.target(name: \"App\")])"
        }
        return try Checkout([
            ".git/HEAD": "", "Shop/" + marker: "{}", "Till/" + marker: "{}",
            "Shop/Package.swift": package("Shop"), "Till/Package.swift": package("Till"),
            "Shop/Sources/App/Home.swift": view("Home", "Buy"), "Till/Sources/App/Home.swift": view("Home", "Sell"),
            "Shop/Sources/App/Cart.swift": view("Cart", "Pay"), "Till/Sources/App/Sums.swift": view("Sums", "Add"),
        ])
    }

    @Test(arguments: ["notes.json", ".clearlabel.json"]) func twoAppsShareAFolder(marker: String) throws {
        let checkout = try twoApps(marker: marker)
        for app in ["Till", "Shop"] { #expect(checkout.run("\(keep) \(app)").output.contains("2 written, 0 removed")) }
        #expect(
            try checkout.read("Heard/Home.txt").contains("Buy") && checkout.read("Heard/Home-2.txt").contains("Sell"))
        for path in ["Till", "Shop", "."] { #expect(checkout.run("\(keep) --verify \(path)").status == .success) }

        try checkout.remove("Till/Sources/App/Sums.swift")
        #expect(checkout.run(keep + " Shop").output.contains("their names: Sums.txt."))
        #expect(try checkout.read("Heard/Sums.txt").contains("Add"))
        #expect(checkout.run(keep).output.contains("0 written, 1 removed"))
    }

    @Test func aRunOnOnePlatformKeepsTheOthers() throws {
        try write("#if os(macOS)\n" + view("Desk", "Tile") + "#endif\n", to: "Desk.swift")
        _ = Run(keep + " --platform iphone,mac", in: folder)
        try write(view("Basket", "Buy"), to: "Basket.swift")
        #expect(Run(keep + " --platform iphone", in: folder).output.contains("1 written, 0 removed"))
        #expect(try text(of: "Heard/Basket.txt").hasSuffix("## iPhone\n“Buy”, button\n\n## Mac\n“Pay”, button\n"))
        #expect(try kept() == ["Basket.txt", "Desk.txt", "Help.txt"])
    }

    @Test func noTwoNamesDifferOnlyByCase() throws {
        try write(
            "#if os(macOS)\n" + view("FAQ", "Ask") + "#else\n" + view("Faq", "Ask") + "#endif\n", to: "Help.swift")
        _ = Run(keep + " --platform iphone,mac", in: folder)
        #expect(try kept() == ["Basket.txt", "FAQ.txt", "Faq-2.txt"])
    }

    @Test func aSuppressionCommentIsNotCalledIdle() throws {
        let checkout = try Checkout([
            "A.swift": LabelCLITests.view("A", unnamed() + " // clearlabel:disable:this unnamed-control")
        ])
        #expect(checkout.run("check").status == .success)
        let run = checkout.run("transcript")
        #expect(run.output.contains("“trash”") && !(run.output + run.errors).contains("finds nothing"))
    }
}

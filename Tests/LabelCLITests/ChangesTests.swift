import Testing

@testable import LabelCommands

@Suite struct ChangesTests {
    private let named = unnamed() + #".accessibilityLabel("Delete")"#

    private func committed(_ files: [String: String]) throws -> Checkout {
        let checkout = try Checkout(files)
        try checkout.git("init -q", "add -A", "commit -qm Start", "branch start")
        return checkout
    }

    @Test func coversEveryKindOfChange() throws {
        let checkout = try committed([
            "Old.swift": view("Old", unnamed()), "Committed.swift": "", "Staged.swift": "", "Unstaged.swift": "",
        ])
        #expect(checkout.run("check --changed-since HEAD").status == .success)
        try checkout.write(["Committed.swift": view("A", unnamed())])
        try checkout.git("commit -qam More")
        try checkout.write(["Staged.swift": view("B", unnamed())])
        try checkout.git("add -A")
        try checkout.write(["Unstaged.swift": view("C", unnamed()), "Ü \"new\"/\n.swift": view("D", unnamed())])
        #expect(
            try checkout.places("--changed-since start") == [
                "Committed.swift:2", "Staged.swift:2", "Unstaged.swift:2", "Ü \"new\"/\n.swift:2",
            ])
    }

    @Test func reportsWhatAChangedComponentCauses() throws {
        let hiding = "extension View { func compact() -> some View { STYLE } }"
        let caller = view("A", #"Button("Gusts", systemImage: "wind") {}.compact()"#, unnamed())
        let checkout = try committed([
            "ios/.clearlabel.json": #"{"preset": "strict"}"#, "ios/A.swift": caller,
            "ios/Style.swift": hiding.replacing("STYLE", with: "padding()"),
        ])
        try checkout.write(["ios/Style.swift": hiding.replacing("STYLE", with: "labelStyle(.iconOnly)")])
        #expect(try checkout.places("ios --changed-since HEAD") == ["A.swift:2"])
    }

    @Test func reportsWhatADeletionCauses() throws {
        let checkout = try committed([
            "A.swift": view("A", unnamed()), "B.swift": view("B", #"A().accessibilityLabel("Delete")"#),
        ])
        try #require(checkout.run("check").status == .success)
        try checkout.remove("B.swift")
        #expect(try checkout.places("--changed-since HEAD") == ["A.swift:2"])
    }

    @Test func countsFromWhereTheBranchLeft() throws {
        let checkout = try committed(["A.swift": view("A", unnamed())])
        try checkout.write(["A.swift": view("A", named)])
        try checkout.git("commit -qam Mend", "branch ahead", "checkout -q start")
        #expect(try checkout.places("--changed-since ahead") == [])
    }

    private func withSubmodule() throws -> Checkout {
        let checkout = try Checkout([
            "Kit/Old.swift": view("Old", unnamed()), "Kit/Face.swift": view("Face", #"Text("Delete")"#),
            "A.swift": view("A", "Button {} label: { Face() }"),
        ])
        try checkout.git("-C Kit init -q", "-C Kit add -A", "-C Kit commit -qm Start", "init -q")
        try checkout.git("submodule add -q ./Kit Kit", "submodule absorbgitdirs", "add -A", "commit -qm Start")
        return checkout
    }

    @Test func aSubmoduleIsComparedFileByFile() throws {
        let checkout = try withSubmodule()
        try checkout.write(["Kit/Notes.txt": "Unrelated"])
        #expect(try checkout.places("--changed-since HEAD") == [])
        try checkout.write(["Kit/Face.swift": view("Face", #"Image(systemName: "trash")"#)])
        try checkout.git("-C Kit commit -qam Icon")
        try checkout.write(["Kit/New.swift": view("New", unnamed())])
        #expect(try checkout.places("--changed-since HEAD") == ["A.swift:2", "Kit/New.swift:2"])
    }

    @Test func aSubmoduleThatLacksTheEarlierCommitHasChangedInFull() throws {
        let checkout = try withSubmodule()
        try checkout.remove("Kit/.git")
        try checkout.git("-C Kit init -q", "-C Kit add -A", "-C Kit commit -qm Other")
        #expect(try checkout.places("--changed-since HEAD") == ["Kit/Old.swift:2"])
    }

    @Test func pathsForCodeHostsAreFromTheRepositoryThatListsASubmodule() throws {
        let checkout = try withSubmodule()
        #expect(checkout.run("check Kit --format github").output.contains("file=Kit/Old.swift,"))
        try checkout.write(["Clone/B.swift": view("B", unnamed())])
        try checkout.git("-C Clone init -q")
        #expect(checkout.run("check Clone --format github").output.contains("file=B.swift,"))
    }

    @Test func aLargeChangeFillsNoPipe() throws {
        let filler = "// " + String(repeating: "x", count: 200) + "\n"
        let names = (0..<1_700).map { "Generated/\($0).swift" }
        var files = Dictionary(uniqueKeysWithValues: names.map { ($0, filler) })
        files["A.swift"] = view("A", unnamed())
        let checkout = try committed(files)
        try checkout.remove("Generated")
        #expect(try checkout.places("--changed-since HEAD") == [])
    }

    @Test(arguments: ["nowhere", "--all", "HEAD..HEAD", "^HEAD", "HEAD:A.swift"])
    func aBadReferenceIsTrouble(_ reference: String) throws {
        let run = try committed(["A.swift": ""]).run("check --changed-since=\(reference)")
        #expect(run.status == .trouble && run.errors.contains("cannot compare with '\(reference)'"))
    }

    @Test func needsARepository() throws {
        let run = try Run("check --changed-since HEAD")
        #expect(run.status == .trouble && run.errors.contains("cannot compare with 'HEAD'"))
    }
}

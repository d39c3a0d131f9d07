import LabelResolver
import LabelTree
import Mutation
import Testing

@testable import LabelWorkspace

/// Each reader must survive damaged input, and must both accept and refuse some of it.
@Suite struct MutationTests {
    private func outcomes(of text: String, alphabet: String, _ accepts: @Sendable ([UInt8]) -> Bool) -> Set<Bool> {
        onLargeStack {
            var mutator = Mutator()
            let letters = Array(alphabet.utf8) + [0, 0xE9, 0xFF]
            return Set((0..<Mutator.rounds).map { _ in accepts(mutator.mutated(Array(text.utf8), alphabet: letters)) })
        }
    }

    @Test func globs() {
        let seen = outcomes(of: "App/**/{Debug,Demo}*/?.swift", alphabet: "*?{},/.!\\é") { bytes in
            guard let glob = try? Glob(String(decoding: bytes, as: UTF8.self)) else { return false }
            #expect(!glob.covers("App/A") || glob.covers("App/A/Debug/B.swift") && glob.mayLead(through: "App/A"))
            return true
        }
        #expect(seen.count == 2)
    }

    @Test func configurations() {
        let text = """
            { /* a */ "version": 1, "rules": {"long-label": "off"}, "exclude": ["A/{b,c}", "\\u00e9\\n"], // b
              "deploymentTargets": {"iOS": "17.0"}, "conditions": {"DEBUG": true},
              "components": {"Round": {"kind": "button", "title": [1, "{}"]}}, "modifiers": {"say": "name"}, }
            """
        let seen = outcomes(of: text, alphabet: "{}[]\",:/*\\\n-1u") { bytes in
            do throws(WorkspaceError) { _ = try Configuration(bytes: bytes) } catch {
                #expect(error.message.hasPrefix(".clearlabel.json:"))
                return false
            }
            return true
        }
        #expect(seen.count == 2)
    }

    @Test func catalogs() {
        let text = #"""
            {"strings": {"%lld files": {"localizations": {"en": {"stringUnit": {"value": "%#@n@ \ud83d\ude00 %2$@"},
             "substitutions": {"n": {"argNum": 1, "variations": {"plural": {"other": {"stringUnit": {"value": "%arg"}}}}}}
            }}}}, "sourceLanguage": "en"}
            """#
        let key = LocalizedKey(
            key: "%@ files", arguments: [Phrase(literal: "3")], fallback: Phrase(literal: "-"), file: nil)
        let seen = outcomes(of: text, alphabet: "{}[]\",:\\%$@#-90u") { bytes in
            let tables = StringTables(files: [StringFile(path: "Localizable.xcstrings") { bytes }])
            let wording = tables.string(Phrase([.localized(key)]), language: nil)
            #expect(tables.problems.isEmpty || wording == "-")
            return tables.problems.isEmpty
        }
        #expect(seen.count == 2)
    }

    @Test(arguments: [
        (
            "App.xcodeproj/project.pbxproj",
            """
            { objects = { P /* a */ = { targets = (T); }; T = { productType = "com.apple.product-type.application";
            buildConfigurationList = L; }; L = { buildConfigurations = (C,); }; C = { name = Debug; buildSettings = {
            SDKROOT = "$(KIT)"; KIT = watchos; WATCHOS_DEPLOYMENT_TARGET = 10.0; }; }; }; rootObject = P; }
            """
        ),
        (
            "Package.swift",
            "import PackageDescription /* a */\nPackage(platforms: [.watchOS(.v10), .watchOS(\"9.1\")]) // b"
        ),
        ("Base.xcconfig", "#include \"Base.xcconfig\"\nKIT = $(inherited) watchos // a\nSDKROOT = $(KIT)\n"),
    ]) func projectFiles(path: String, text: String) {
        let seen = outcomes(of: text, alphabet: "{}()\";=,/*$\\\n._9") { bytes in
            let files = [ProjectFile(path: path, realPath: path, memory: bytes)].compactMap { $0 }
            return ProjectPlatforms(files: files).platforms == [.watch]
        }
        #expect(seen.count == 2)
    }

    @Test func wholeRuns() {
        let body = """
            // clearlabel:disable:next icon-only-tab, long-label - why
            ForEach(0..<3) { index in Button(index > 1 ? "A \\(index)" : title) {} }.labelStyle(.iconOnly) /* clearlabel:enable all */
            if let icon { Menu { Row() } label: { Image(systemName: icon) }.accessibilityLabel(names[0]) }
            """
        let seen = outcomes(of: view("Row", body), alphabet: "\"\\/*(){}[].,:?-\n\r 0") { bytes in
            Workspace(files: ["A.swift": String(decoding: bytes, as: UTF8.self)]).analyse(platforms: [.ipad])
                .controlCount == 2
        }
        #expect(seen.count == 2)
    }
}

import Foundation
import TestSupport
import Testing

@testable import LabelCommands
@testable import LabelOutput

@Suite struct FormatTests {
    private func json(_ text: String) throws -> Any { try JSONSerialization.jsonObject(with: Data(text.utf8)) }

    private func field(_ path: String, of value: Any?) -> Any? {
        path.split(separator: ".").reduce(value) { value, step in
            Int(step).map { (value as? [Any])?.dropFirst($0).first } ?? (value as? [String: Any])?[String(step)]
        }
    }

    @Test func eachFormatCountsColumnsItsOwnWay() throws {
        let checkout = try Checkout(["A.swift": view("A", #"Text("語😀"); "# + unnamed()).replacing("\n", with: "\r\n")])
        let xcode = checkout.run("--format xcode").output
        #expect(xcode.hasPrefix("/") && xcode.contains("/A.swift:2:18: error: "))
        #expect(checkout.run("--format github").output.hasPrefix("::error file=A.swift,line=2,col=14,"))
        let run = try field("runs.0", of: json(checkout.run("--format sarif").output))
        #expect(field("columnKind", of: run) as? String == "utf16CodeUnits")
        #expect(
            field("results.0.locations.0.physicalLocation.region", of: run) as? [String: Int] == [
                "startLine": 2, "startColumn": 14, "endLine": 2, "endColumn": 14 + unnamed().count,
            ])
    }

    @Test func wordsCannotChangeXcodesLevel() throws {
        let tab =
            #"TabView { Color.red.tabItem { Label("a: error: b\nc", systemImage: "bell").labelStyle(.iconOnly) } }"#
        let output = try Run("--format xcode", files: ["A.swift": view("A", tab)]).output
        #expect(output.contains(": warning: ") && !output.contains("error:") && output.count { $0 == "\n" } == 1)
    }

    @Test func githubEscapesPropertiesAndMessages() throws {
        let files = ["a,b:c%.swift": view("A", unnamed(#"50%\r\n::error::x"#))]
        let output = try Run("--format github", files: files).output
        #expect(output.hasPrefix("::error file=a%2Cb%3Ac%25.swift,") && output.contains("50%25%0D%0A::error::x"))
        #expect(output.count { $0.isNewline } == 1)
    }

    @Test func githubTellsOfItsLimit() throws {
        let rows = (0...10).map { unnamed("s\($0)") }.joined(separator: "\n")
        #expect(try Run("--format github", files: ["A.swift": view("A", rows)]).output.hasSuffix("lists them all.\n"))
    }

    @Test func codeHostsGetRealPathsFromTheRepository() throws {
        let checkout = try Checkout([
            ".git/HEAD": "", "ios/.clearlabel.json": "{}", "Shared/é #1.swift": view("A", unnamed()),
        ])
        try FileManager.default.createSymbolicLink(
            atPath: checkout.folder.path + "/ios/Link.swift", withDestinationPath: "../Shared/é #1.swift")
        let sarif = try json(checkout.run("ios --format sarif").output)
        let uri = field("runs.0.results.0.locations.0.physicalLocation.artifactLocation.uri", of: sarif) as? String
        #expect(uri == "Shared/%C3%A9%20%231.swift")
        let gitlab = try json(checkout.run("ios --format gitlab").output)
        #expect(field("0.location.path", of: gitlab) as? String == "Shared/é #1.swift")
    }

    @Test func fingerprintsDifferAndSurviveMovedLines() throws {
        let prints = try ["", "\n\n"].map { padding in
            let output = try Run("--format gitlab", files: ["A.swift": padding + view("A", unnamed(), unnamed())])
                .output
            #expect(output.utf8.first == UInt8(ascii: "["))
            return try #require(json(output) as? [[String: Any]]).map { $0["fingerprint"] as? String }
        }
        #expect(prints[0] == prints[1] && Set(prints[0]).count == 2)
    }

    @Test func sarifHasWhatCodeScanningNeeds() throws {
        let checkout = try Checkout(["A.swift": view("A", unnamed("[a](b){0}"))])
        let written = checkout.run("--format sarif --output out/a.sarif")
        #expect(written.status == .findings && written.output == "")
        let run = try field("runs.0", of: json(checkout.read("out/a.sarif")))
        let rules = try #require(field("tool.driver.rules", of: run) as? [Any])
        for rule in rules {
            for part in ["shortDescription", "fullDescription", "help"] {
                #expect((field(part + ".text", of: rule) as? String)?.isEmpty == false)
            }
        }
        let index = try #require(field("results.0.ruleIndex", of: run) as? Int)
        #expect(field("id", of: rules[index]) as? String == "unnamed-control")
        #expect((field("results.0.partialFingerprints", of: run) as? [String: String])?.map(\.key) == ["clearLabel/v1"])
        #expect((field("results.0.message.text", of: run) as? String)?.contains(#"\[a\](b){{0}}"#) == true)
    }

    @Test func sarifKeepsTheGravestWithinItsLimit() throws {
        let report = TestProject(files: ["A.swift": view("A", unnamed("play.fill"), unnamed())]).analyse()
        let run = try field(
            "runs.0", of: json(SARIFFormat(results: report, paths: PathNames(), resultLimit: 1).log.line))
        #expect((field("results", of: run) as? [[String: Any]])?.map { $0["level"] as? String } == ["error"])
        #expect(field("invocations.0.toolExecutionNotifications.0", of: run) != nil)
    }

    @Test(arguments: ["xcode", "sarif", "github", "gitlab"])
    func anUnreadableFileIsNeverSilent(_ format: String) throws {
        let run = try Run("--format \(format)", files: ["A.swift": String(repeating: "\u{1}\u{2}", count: 50)])
        #expect(run.status == .trouble && run.errors.contains("A.swift"))
        #expect(format == "gitlab" ? run.output == "[]\n" : run.output.contains("binary data"))
    }

    @Test func aFileGetsNoColour() throws {
        let checkout = try Checkout(["A.swift": view("A", unnamed())])
        _ = Run("--output out.txt", in: checkout.folder, isTerminal: true)
        #expect(try checkout.read("out.txt").hasPrefix("A.swift:2:1: error: "))
    }
}

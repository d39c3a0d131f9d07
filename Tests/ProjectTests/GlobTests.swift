import Testing

@testable import LabelAnalysis
@testable import LabelProject

@Suite struct GlobTests {
    @Test(arguments: [
        ("Generated", "App/Generated/A.swift", true), ("Generated/", "App/Generated/A.swift", true),
        ("/Generated", "App/Generated/A.swift", false), ("./App", "Kit/App/A.swift", false),
        ("App/Debug", "App/Debug/A.swift", true), ("App/Debug", "App/Debugger.swift", false),
        ("*.mock.swift", "A/B.mock.swift", true), ("App/*.swift", "App/B/C.swift", false),
        ("App/**/C.swift", "App/C.swift", true), ("App/**/C.swift", "App/A/B/C.swift", true),
        ("App/{Debug,Demo}*", "App/Demos/A.swift", true), ("?.swift", "語.swift", true), ("app", "App", false),
        ("Café", "Cafe\u{301}/A.swift", true), ("[old]", "[old]/A.swift", true), (".", "A.swift", true),
    ]) func matches(pattern: String, path: String, expected: Bool) throws {
        #expect(try Glob(pattern).covers(path) == expected)
    }

    @Test(arguments: ["", "!A", "A/{B", "{A,{B,C}}", "..", "A\\B", String(repeating: "{a,b}", count: 9)])
    func refuses(pattern: String) {
        #expect(throws: Glob.Fault.self) { try Glob(pattern) }
    }

    @Test func manyStarsDoNotMultiplyTheWork() throws {
        let glob = try Glob(String(repeating: "**/", count: 40) + String(repeating: "*a", count: 40) + "b")
        #expect(!glob.covers(String(repeating: String(repeating: "a", count: 80) + "/", count: 40)))
    }
}

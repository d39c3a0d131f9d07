import Testing

struct ArchitectureTests {
    static let engine: Set = ["LabelTree", "LabelResolver", "LabelRules", "LabelRender"]
    static let system: Set = ["Foundation", "Dispatch", "Synchronization", "Glibc", "Darwin"]

    static let allowed: [String: Set<String>] = [
        "LabelTree": [],
        "LabelResolver": ["LabelTree"],
        "LabelRules": ["LabelTree", "LabelResolver"],
        "LabelRender": ["LabelTree", "LabelResolver"],
        "ClearLabel": engine,
        "LabelTemplate": ["LabelTree"],
        "LabelSource": ["LabelTree", "LabelTemplate", "SwiftSyntax", "SwiftParser"],
        "LabelEvaluator": ["LabelTree", "LabelTemplate"],
        "LabelNaming": ["LabelTree", "LabelResolver", "LabelSource"],
        "LabelWorkspace": engine.union([
            "LabelTemplate", "LabelSource", "LabelEvaluator", "LabelNaming", "LabelPageFiles",
        ]),
        "LabelPageFiles": [],
        "LabelServer": ["LabelRules", "LabelWorkspace"],
        "LabelCLI": engine.union(["LabelTemplate", "LabelWorkspace", "LabelServer"]),
    ]

    @Test func importsFollowThePipeline() throws {
        let files = try Repository.files(in: "Sources", endingIn: ".swift")
        #expect(files.count > 100)
        for file in files {
            let target = String(file.split(separator: "/")[1])
            let allowed = try #require(Self.allowed[target], "\(target) is not in the architecture").union(Self.system)
            let lines = try Repository.text(of: file).split(separator: "\n").prefix(20)
            let imports = lines.map { $0.split(separator: " ") }.filter {
                $0.dropLast().last == "import" && $0.count <= 3
            }
            #expect(Set(imports.compactMap(\.last).map(String.init)).subtracting(allowed) == [], "\(file)")
        }
    }
}

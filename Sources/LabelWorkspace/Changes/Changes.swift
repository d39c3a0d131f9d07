import LabelResolver

/// How the files below a root differ from a commit: committed, staged, unstaged and untracked changes alike.
package struct Changes: Sendable {
    /// Real paths of files, and of submodules.
    private let changed: Selection
    /// What each changed file of the project held at the commit, by real path. Empty for a new file.
    private let earlierTexts: [String: String]

    /// Counts from where the branch left the reference, as a pull request does.
    package init(since reference: String, root: String) throws(WorkspaceError) {
        let git = Git(folder: root)
        let base = try Self.base(for: reference, git)
        let options = ["--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--ignore-submodules=none"]
        let records = Self.fields(try git.output(of: ["diff"] + options + [base, "--"]))
        var blobs: [String: String] = [:]
        var paths = Self.fields(try git.output(of: ["ls-files", "-z", "--others", "--exclude-standard"]))
        for index in stride(from: 0, to: records.count - 1, by: 2) {
            // ":old-mode new-mode old-blob new-blob status", then the path. Modes of plain files start with 100.
            let (words, path) = (records[index].split(separator: " "), records[index + 1])
            paths.append(path)
            if words.count > 2, words[0].hasPrefix(":100") { blobs[path] = String(words[2]) }
        }
        func realPath(_ path: String) -> String {
            let place = FilePath.join(root, path)
            return (try? FileSystem.resolve(place)) ?? place
        }
        changed = Selection(paths: paths.map(realPath))

        let relevant = paths.filter { ProjectFile(path: $0, realPath: realPath($0)) != nil }
        let texts = try Self.texts(of: relevant.compactMap { blobs[$0] }, git)
        let pairs = relevant.map { (realPath($0), blobs[$0].flatMap { texts[$0] } ?? "") }
        earlierTexts = Dictionary(pairs) { $0.isEmpty ? $1 : $0 }
    }

    /// Keeps what stands in a changed file, and the findings elsewhere that the commit did not have.
    /// - Parameters:
    ///   - report: Today's report.
    ///   - workspace: What the report is on.
    ///   - analyse: Reports on another version of the project in the same way.
    package func narrowing(_ report: Report, of workspace: Workspace, analyse: (Workspace) -> Report) -> Report {
        let paths = Set(workspace.files.filter { changed.contains($0.realPath) }.map(\.path))
        func isChanged(_ finding: LocatedFinding) -> Bool { paths.contains(finding.location.path) }
        var result = report
        result.changedFileCount = paths.count
        result.undetermined.removeAll { !paths.contains($0.location.path) }
        guard !report.findings.allSatisfy(isChanged) else { return result }

        // An unchanged file has the same lines in both versions.
        let earlier = earlierTexts.isEmpty ? report : analyse(workspace.replacing(earlierTexts))
        let known = Dictionary(grouping: earlier.findings, by: \.location)
        result.findings.removeAll { finding in
            !isChanged(finding)
                && known[finding.location, default: []].contains {
                    $0.rule == finding.rule && $0.severity >= finding.severity
                }
        }
        return result
    }

    private static func base(for reference: String, _ git: Git) throws(WorkspaceError) -> String {
        let commit = try git.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", reference + "^{commit}"])
        guard commit.succeeded, commit.line.allSatisfy(\.isHexDigit) else {
            let isRemote = try git.ask(["rev-parse", "--quiet", "--verify", "refs/remotes/origin/" + reference])
                .succeeded
            let absence =
                "git knows no such commit; "
                + (isRemote ? "did you mean 'origin/\(reference)'?" : "a shallow clone must fetch it first")
            throw WorkspaceError(
                "cannot compare with '\(reference)': \(commit.complaint.isEmpty ? absence : commit.complaint)")
        }
        // A shallow clone may lack the shared history. Comparing with the commit itself then misses nothing.
        let shared = try git.ask(["merge-base", commit.line, "HEAD"])
        return shared.succeeded ? shared.line : commit.line
    }

    private static func fields(_ output: [UInt8]) -> [String] {
        output.split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
    }

    /// Each blob comes as a line "name blob size", its bytes and a line end.
    private static func texts(of blobs: [String], _ git: Git) throws(WorkspaceError) -> [String: String] {
        var rest = try git.output(of: ["cat-file", "--batch"], input: blobs.map { $0 + "\n" }.joined())[...]
        var texts: [String: String] = [:]
        for blob in blobs {
            let header = rest.prefix { $0 != 0x0A }
            guard let size = String(decoding: header, as: UTF8.self).split(separator: " ").last.flatMap({ Int($0) })
            else { throw WorkspaceError("git cannot read the object \(blob)") }
            rest = rest.dropFirst(header.count + 1)
            texts[blob] = String(decoding: DecodedText(Array(rest.prefix(size))).utf8, as: UTF8.self)
            rest = rest.dropFirst(size + 1)
        }
        return texts
    }
}

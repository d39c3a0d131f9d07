import Foundation
import LabelProject

/// How the files below a root differ from a commit: committed, staged, unstaged and untracked changes alike.
package struct Changes: Sendable {
    /// Real paths of files, and of submodules that cannot be compared.
    private let changed: Selection
    /// What each changed file of the project held at the commit, by real path. Empty for a new file.
    private let earlierBytes: [String: [UInt8]]

    /// Counts from where the branch left the reference, as a pull request does.
    package init(since reference: String, root: String) throws(ProjectError) {
        let git = Git(folder: root)
        try self.init(from: Self.base(for: reference, git), git)
    }

    private init(from base: String, _ git: Git) throws(ProjectError) {
        func realPath(_ path: String) -> String {
            let place = FilePath.join(git.folder, path)
            return (try? FileSystem.resolve(place)) ?? place
        }
        let options = ["--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--ignore-submodules=none"]
        let records = Self.fields(try git.output(of: ["diff"] + options + [base, "--"]))
        var blobs: [String: String] = [:]
        var submodules: [Changes] = []
        var paths = Self.fields(try git.output(of: ["ls-files", "-z", "--others", "--exclude-standard"]))
        for index in stride(from: 0, to: records.count - 1, by: 2) {
            // ":old-mode new-mode old-object new-object status", then the path. Modes of plain files start with 100.
            let (words, path) = (records[index].split(separator: " ").map(String.init), records[index + 1])
            if words.count > 2, words[0] == ":160000", let inner = try Self(ofSubmodule: realPath(path), at: words[2]) {
                submodules.append(inner)
                continue
            }
            paths.append(path)
            if words.count > 2, words[0].hasPrefix(":100") { blobs[path] = words[2] }
        }
        changed = Selection(paths: paths.map(realPath) + submodules.flatMap(\.changed.paths))

        let relevant = paths.filter { ProjectFile(path: $0, realPath: realPath($0)) != nil }
        let stored = try Self.bytes(of: relevant.compactMap { blobs[$0] }, git)
        let pairs = relevant.map { (realPath($0), blobs[$0].flatMap { stored[$0] } ?? []) }
        earlierBytes = Dictionary(pairs + submodules.flatMap(\.earlierBytes).map { ($0, $1) }) { $0.isEmpty ? $1 : $0 }
    }

    /// Nil if the submodule is gone or, as a shallow clone may, lacks the commit. Then all of it counts as changed.
    private init?(ofSubmodule folder: String, at commit: String) throws(ProjectError) {
        let git = Git(folder: folder)
        guard FileSystem.kind(of: FilePath.join(folder, ".git")) != nil,
            try git.ask(["cat-file", "-e", commit + "^{commit}"]).succeeded
        else { return nil }
        try self.init(from: commit, git)
    }

    /// Keeps what stands in a changed file, and the findings elsewhere that the commit did not have.
    func narrowing(_ results: Results, of project: Project, analyse: (Project) -> Results) -> Results {
        let paths = Set(project.files.filter { changed.contains($0.realPath) }.map(\.path))
        func isChanged(_ finding: LocatedFinding) -> Bool { paths.contains(finding.location.path) }
        var result = results
        result.changedFileCount = paths.count
        result.undetermined.removeAll { !paths.contains($0.location.path) }
        guard !results.findings.allSatisfy(isChanged) else { return result }

        // An unchanged file has the same lines in both versions.
        let earlier = earlierBytes.isEmpty ? results : analyse(project.replacing(earlierVersions(of: project)))
        let known = Dictionary(grouping: earlier.findings, by: \.location)
        result.findings.removeAll { finding in
            !isChanged(finding)
                && known[finding.location, default: []].contains {
                    $0.rule == finding.rule && $0.severity >= finding.severity
                }
        }
        return result
    }

    /// A file is taken to have had the encoding that it has now. Where it had not, all that it causes counts as new.
    private func earlierVersions(of project: Project) -> [String: Contents] {
        let files = Dictionary(project.files.map { ($0.realPath, $0) }) { first, _ in first }
        return earlierBytes.reduce(into: [:]) { versions, earlier in
            let encoding: String.Encoding = (try? files[earlier.key]?.contents().encoding) ?? .utf8
            versions[earlier.key] =
                String(bytes: earlier.value, encoding: encoding).map(Contents.init(text:))
                ?? Contents(data: earlier.value)
        }
    }

    private static func base(for reference: String, _ git: Git) throws(ProjectError) -> String {
        let commit = try git.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", reference + "^{commit}"])
        guard commit.succeeded, commit.line.allSatisfy(\.isHexDigit) else {
            let isRemote = try git.ask(["rev-parse", "--quiet", "--verify", "refs/remotes/origin/" + reference])
                .succeeded
            let absence =
                "git knows no such commit; "
                + (isRemote ? "did you mean 'origin/\(reference)'?" : "a shallow clone must fetch it first")
            throw ProjectError(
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
    private static func bytes(of blobs: [String], _ git: Git) throws(ProjectError) -> [String: [UInt8]] {
        var rest = try git.output(of: ["cat-file", "--batch"], input: blobs.map { $0 + "\n" }.joined())[...]
        var stored: [String: [UInt8]] = [:]
        for blob in blobs {
            let header = rest.prefix { $0 != 0x0A }
            guard let size = String(decoding: header, as: UTF8.self).split(separator: " ").last.flatMap({ Int($0) })
            else { throw ProjectError("git cannot read the object \(blob)") }
            rest = rest.dropFirst(header.count + 1)
            stored[blob] = Array(rest.prefix(size))
            rest = rest.dropFirst(size + 1)
        }
        return stored
    }
}

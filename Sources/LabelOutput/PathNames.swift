import Foundation
import LabelAnalysis
import LabelProject

/// Names the files of the results as outside tools need them.
package struct PathNames: Sendable {
    private static let plainCharacters: CharacterSet = CharacterSet.urlPathAllowed.intersection(.alphanumerics).union(
        CharacterSet(charactersIn: "/-._~"))

    private var root: String = ""
    private(set) var repository: String = ""
    private var files: [String: ProjectFile] = [:]

    /// Leaves paths as they are.
    package init() {}

    package init(_ project: Project) {
        root = project.root
        repository = GitRepository.top(above: root) ?? root
        files = Dictionary(project.files.map { ($0.path, $0) }) { first, _ in first }
    }

    /// Without links.
    package func absolute(_ path: String) -> String { files[path]?.realPath ?? FilePath.join(root, path) }

    /// From the top of the repository, which may lie above the root. Code hosts do not follow links.
    func inRepository(_ path: String) -> String {
        [absolute(path), FilePath.join(root, path)].lazy.compactMap { FilePath.relative($0, to: repository) }.first
            ?? path
    }

    package static func percentEncoded(_ path: String) -> String {
        path.addingPercentEncoding(withAllowedCharacters: plainCharacters) ?? path
    }
}

import LabelSource
import LabelTemplate
import LabelTree

/// The analysed source, read and parsed again one declaration at a time, as fixes need it.
final class ProjectCode {
    private(set) lazy var project: ProjectPlatforms = evidence.workspace.projectPlatforms()
    private let evidence: Evidence
    private var texts: [FileIndex: SourceText?] = [:]
    private var fragments: [Origin: SourceFragment?] = [:]
    private var dialects: [FileIndex: Dialect] = [:]
    private var packages: [String: ProjectPlatforms] = [:]

    init(_ evidence: Evidence) { self.evidence = evidence }

    private var sources: SourceStore { evidence.sources }

    /// Nil where the file has changed since it was analysed.
    func text(of file: FileIndex) -> SourceText? {
        let text: SourceText? = texts[file] ?? sources.analysedText(of: file)
        texts[file] = .some(text)
        return text
    }

    /// Files with syntax errors may have been misread, and generated ones would lose the edit.
    func isEditable(_ file: FileIndex) -> Bool {
        let template: FileTemplate = sources.template(of: file)
        guard template.syntaxError == nil, template.refusal == nil, let text = text(of: file),
            FilePath.isWithin(sources.files[file].realPath, evidence.workspace.root)
        else { return false }
        let header = String(decoding: text.decoded.utf8.prefix(400), as: UTF8.self).split(whereSeparator: \.isNewline)
        return !header.prefix { $0.hasPrefix("/") }.contains { $0.lowercased().contains("do not edit") }
    }

    func site(at place: Origin) -> ControlSite? {
        let template: FileTemplate = sources.template(of: place.file)
        let member: Member? = (template.types.flatMap(\.members) + template.globals).last {
            $0.span.start <= place.span.start && place.span.end <= $0.span.end
        }
        return member.flatMap { fragment(Origin(file: place.file, span: $0.span)) }?.site(at: place.span)
    }

    private func fragment(_ declaration: Origin) -> SourceFragment? {
        let fragment: SourceFragment? =
            fragments[declaration]
            ?? text(of: declaration.file).flatMap { SourceFragment(declaration.span, of: $0.decoded.utf8) }
        fragments[declaration] = .some(fragment)
        return fragment
    }

    private func declarations(of name: String) -> [(file: FileIndex, type: TypeDeclaration)] {
        sources.files(declaring: name).flatMap { file in
            sources.template(of: file).types.filter { $0.path.last == name && $0.kind != .extensionOfType }.map {
                (file, $0)
            }
        }
    }

    /// The navigation title of a view of the project, and the file that gives it.
    func title(ofView name: String) -> (code: NameCode, file: FileIndex)? {
        let views = declarations(of: name)
        guard views.count == 1, let body = views[0].type.members.first(where: { $0.name == "body" }),
            let title = fragment(Origin(file: views[0].file, span: body.span))?.navigationTitle, title.reach != .scope
        else { return nil }
        return (title, views[0].file)
    }

    /// Whether the project adds a modifier of this name, which may take what SwiftUI's does not.
    func declaresModifier(_ name: String) -> Bool {
        sources.files(declaring: "View").contains { file in
            sources.template(of: file).types.contains { $0.path == ["View"] && $0.members.contains { $0.name == name } }
        }
    }

    /// Whether an expression from one file is sure to build in another, and to mean the same.
    func canCarry(_ code: NameCode, from donor: FileIndex, to file: FileIndex) -> Bool {
        let (from, to) = (sources.path(of: donor), sources.path(of: file))
        let hasImports: Bool = Set(sources.template(of: donor).imports).isSubset(
            of: sources.template(of: file).imports + ["Foundation"])
        let isSameModule: Bool = Self.module(of: from) == Self.module(of: to)
        switch code.reach {
        case .anywhere: return true
        case .scope: return false
        case .module:
            let callee: String =
                code.code.hasPrefix("\"")
                ? code.code.split(separator: "\"").last.map(String.init) ?? "" : String(code.code.prefix { $0 != "\"" })
            return isSameModule && (hasImports || mentions(callee, in: file))
        case .accessor(let name):
            let types = declarations(of: name)
            guard types.allSatisfy({ $0.type.path.count == 1 && (!$0.type.isFilePrivate || donor == file) }) else {
                return false
            }
            guard mentions(name + ".", in: file) else {
                return hasImports && FilePath.parent(from) == FilePath.parent(to)
            }
            return isSameModule || types.count == 1
        }
    }

    /// Whether a bare key is looked up in the same bundle. A package uses that of the app, and an extension its own.
    func sharesTables(_ donor: FileIndex, with file: FileIndex) -> Bool {
        let path: String = sources.path(of: file)
        return Self.module(of: sources.path(of: donor)) == Self.module(of: path) || !manifests(around: path).isEmpty
    }

    private func manifests(around path: String) -> [ProjectFile] {
        evidence.workspace.files.filter {
            $0.kind == .manifest && !FilePath.parent($0.path).isEmpty
                && FilePath.isWithin(path, FilePath.parent($0.path))
        }
    }

    /// A package's target, or else the top folder, which in most Xcode projects is a target.
    private static func module(of path: String) -> [String] {
        let folders: [String] = FilePath.components(path).dropLast()
        return Array(folders.prefix(folders.lastIndex(of: "Sources").map { $0 + 2 } ?? 1))
    }

    private func mentions(_ text: String, in file: FileIndex) -> Bool {
        guard let bytes = self.text(of: file)?.decoded.utf8, let first = text.utf8.first else { return false }
        return bytes.indices.contains { bytes[$0] == first && bytes[$0...].starts(with: text.utf8) }
    }

    func dialect(of file: FileIndex) -> Dialect {
        if let known = dialects[file] { return known }
        var dialect = Dialect()
        let targets: [(Platform, SystemVersion)] = deploymentTargets(of: file)
        func has(_ versions: [String: String]) -> Bool {
            targets.allSatisfy { platform, target in
                versions[platform.operatingSystem].flatMap { SystemVersion($0) }.map { $0 <= target } ?? true
            }
        }
        let isMarkedOld: Bool = ["@available(iOS 13", "@available(macOS 10.15"].contains { mentions($0, in: file) }
        dialect.hasLabels =
            has(["iOS": "14", "macOS": "11", "tvOS": "14", "watchOS": "7"]) && !(isMarkedOld && targets.isEmpty)
        dialect.hasTitleAndIcon = has(["iOS": "14.5", "macOS": "11.3", "tvOS": "14.5", "watchOS": "7.4"])
        dialect.hiddenTypes = Set(["Label", "Text"].filter { isHidden($0, in: file) })
        dialects[file] = dialect
        return dialect
    }

    /// A package in the project may support older systems than the app.
    private func deploymentTargets(of file: FileIndex) -> [(Platform, SystemVersion)] {
        ([project] + manifests(around: sources.path(of: file)).map(platforms(ofPackage:))).flatMap {
            $0.deploymentTargets.map { ($0, $1) }
        }
    }

    private func platforms(ofPackage manifest: ProjectFile) -> ProjectPlatforms {
        let platforms: ProjectPlatforms = packages[manifest.path] ?? ProjectPlatforms(files: [manifest])
        packages[manifest.path] = platforms
        return platforms
    }

    private func isHidden(_ name: String, in file: FileIndex) -> Bool {
        let template: FileTemplate = sources.template(of: file)
        let extended = template.types.filter { $0.kind == .extensionOfType }.compactMap(\.path.last).filter {
            $0 != "View"
        }
        let types: [TypeDeclaration] = template.types + extended.flatMap(declarations).map(\.type)
        let spelling: NameSet = [name]
        let members: [Member] = (types.flatMap(\.members) + template.globals).filter { $0.maySpell(anyOf: spelling) }
        let surroundings = Set(types.map(\.path) + [[]])
        return (types.flatMap(\.generics) + members.flatMap(\.generics)).contains { $0.parameter == name }
            || members.contains { $0.kind == .typeAlias && $0.name == name }
            || template.types.contains {
                ["Button", "Menu", "Toggle", "NavigationLink", "Link"].contains($0.path.last) && name == "Label"
            }
            || declarations(of: name).contains { surroundings.contains($0.type.path.dropLast()) }
    }
}

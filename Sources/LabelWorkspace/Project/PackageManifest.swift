import Foundation
import LabelTree

/// Finds entries such as `.iOS(.v17)` and `.macOS("14.4")`. A `.when(platforms: [.iOS])` has no version and is no entry.
enum PackageManifest {
    static func addPlatforms(of manifest: String, to platforms: inout ProjectPlatforms) {
        let code = withoutComments(manifest).filter { !$0.isWhitespace }
        for platform in Platform.allCases {
            for rest in code.components(separatedBy: ".\(platform.operatingSystem)(").dropFirst() {
                platforms.add(
                    platform, from: SystemVersion(rest.drop { ".v\"".contains($0) }.prefix { !"\")".contains($0) }))
            }
        }
    }

    private static func withoutComments(_ text: String) -> String {
        var code = ""
        var rest = text[...]
        var isInString = false
        while let character = rest.popFirst() {
            if character == "/", !isInString, rest.first == "/" {
                rest = rest.drop { !$0.isNewline }
            } else if character == "/", !isInString, rest.first == "*" {
                rest = rest[(rest.firstRange(of: "*/")?.upperBound ?? rest.endIndex)...]
            } else {
                if character == "\"" { isInString.toggle() } else if character.isNewline { isInString = false }
                code.append(character)
            }
        }
        return code
    }
}

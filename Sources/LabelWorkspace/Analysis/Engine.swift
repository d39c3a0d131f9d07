import LabelResolver
import LabelRules
import LabelTemplate
import LabelTree

package struct EngineResult {
    package var elements: [Element] = []
    package var findings: [Finding] = []
    package var undetermined: [(place: Origin, reason: String)] = []
    package var cuts: [(place: Origin, message: String)] = []
}

/// Evaluates no view yet.
package struct Engine {
    package init(source: any TemplateSource, strings: StringTables, platforms: [Platform], typeSize: TypeSize) {}

    package func run() -> EngineResult { EngineResult() }
}

/// What a report is wanted for, so that a run can spare the rest.
package struct Purpose: Sendable {
    /// Whether the report has its elements and omissions.
    package var listsElements: Bool
    /// Whether the report can be asked for fixes.
    package var offersFixes: Bool
    /// Whether the process ends after this run. Taking its trees apart would then be a tenth of the time, for nothing.
    package var isLastRun: Bool

    package init(listsElements: Bool = true, offersFixes: Bool = true, isLastRun: Bool = false) {
        self.listsElements = listsElements
        self.offersFixes = offersFixes
        self.isLastRun = isLastRun
    }

    /// Leaves the value for the end of the process, if that is near.
    func discard(_ value: Any) {
        if isLastRun { _ = Unmanaged.passRetained(Remains(value)) }
    }
}

private final class Remains {
    let value: Any

    init(_ value: Any) { self.value = value }
}

import Dispatch
import LabelAnalysis
import LabelResolver
import LabelTree

/// One line on a terminal that tells how far a long run has come, and is gone when the run ends.
final class ProgressLine: Sendable {
    private struct State {
        var progress: RunProgress?
        var isDrawn: Bool = false
        var hasEnded: Bool = false
    }

    private static let erase: String = "\r\u{1B}[K"

    private let console: Console
    private let state: Locked<State> = Locked(State())

    private init(console: Console) { self.console = console }

    static func show<Result>(on console: Console, during work: (@escaping ProgressHandler) -> Result) -> Result {
        guard console.showsProgress else { return work { _ in } }
        let line = ProgressLine(console: console)
        line.draw(after: .milliseconds(700))
        defer { line.end() }
        return work { progress in line.state.withLock { $0.progress = progress } }
    }

    private func draw(after delay: DispatchTimeInterval) {
        DispatchQueue.global().asyncAfter(deadline: .now() + delay) { [self] in
            state.withLock { state in
                guard !state.hasEnded else { return }
                state.isDrawn = true
                console.writeError(Self.erase + Self.text(for: state.progress))
                draw(after: .milliseconds(150))
            }
        }
    }

    private func end() {
        state.withLock { state in
            state.hasEnded = true
            if state.isDrawn { console.writeError(Self.erase) }
        }
    }

    private static func text(for progress: RunProgress?) -> String {
        switch progress {
        case nil: "Reading the project…"
        case .parsing(let done, let total): "Reading views: \(done) of \(total) files"
        case .checking: "Checking controls…"
        }
    }
}

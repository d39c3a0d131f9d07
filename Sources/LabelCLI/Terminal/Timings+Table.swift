import LabelTree

extension Timings {
    /// A line for each phase that ran. Phases run side by side, so their times may add up to more than the last line's.
    func table(wallTime: Duration) -> String {
        func line(_ name: String, _ time: Duration, _ counts: [String: Int] = [:]) -> String {
            let milliseconds = String(Int((time / .milliseconds(1)).rounded()))
            let notes: String = counts.sorted { $0.key < $1.key }.map { "\($0.key): \($0.value)" }.joined(
                separator: ", ")
            return name + String(repeating: " ", count: max(1, 31 - name.count - milliseconds.count)) + milliseconds
                + " ms"
                + (notes.isEmpty ? "" : "  " + notes) + "\n"
        }
        return Phase.allCases.compactMap { phase in self[phase].map { line(phase.rawValue, $0.time, $0.counts) } }
            .joined()
            + line("wall clock", wallTime)
    }
}

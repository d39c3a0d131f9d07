import Foundation
import LabelAnalysis

/// The whole of a process: each executable of the package only calls this.
package func runCommandLine() -> Never {
    // A reader that closes its pipe, such as `head`, ends the output and not the run.
    signal(SIGPIPE, SIG_IGN)

    exit(WorkerPool.shared.run { Program.run(Array(CommandLine.arguments.dropFirst()), on: .standard) }.rawValue)
}

import Foundation
import LabelAnalysis

// A reader that closes its pipe, such as `head`, ends the output and not the run.
signal(SIGPIPE, SIG_IGN)

exit(WorkerPool.shared.run { Program.run(Array(CommandLine.arguments.dropFirst()), on: .standard) }.rawValue)

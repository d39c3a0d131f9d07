import Foundation
import LabelWorkspace

// A reader that closes its pipe, such as `head`, ends the output and not the run.
signal(SIGPIPE, SIG_IGN)
Allocator.prepareProcess()

exit(onLargeStack { Program.run(Array(CommandLine.arguments.dropFirst()), on: .standard) }.rawValue)

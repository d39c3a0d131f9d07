import LabelProject
import LabelServer

extension Command {
    static let lsp: Command = Command(
        name: "lsp", operands: "",
        summary: "Serve findings, quick fixes and hovers to an editor.",
        details: "It speaks the Language Server Protocol on standard input and output, and takes its settings from "
            + "each project's .clearlabel.json.",
        options: [
            Option(name: "--stdio", help: "Changes nothing. Some editors pass it to every server."), .root, .noCache,
            .cacheDirectory,
        ],
        examples: [Example(arguments: "lsp", purpose: "The command for an editor to start.")]
    ) { arguments, console throws(CommandError) in
        guard arguments.operands.isEmpty else { throw CommandError("lsp takes no paths; the editor names the files") }
        let root = arguments.value(of: .root).map { UnsavedFile($0, in: console.workingDirectory).realPath }
        let options = ServerOptions(root: root, cache: arguments.cache(on: console))
        let connection = Connection(
            read: { (try? console.input.read()) ?? [] }, hasInput: console.input.isReady,
            write: { _ = console.output.send(Array($0.utf8)) })
        // The protocol asks for status 1 after an exit without a shutdown.
        return LanguageServer(connection: connection, options: options).run() ? .success : .findings
    }
}

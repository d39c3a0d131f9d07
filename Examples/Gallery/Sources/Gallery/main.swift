import ClearLabel

// Prints every exhibit as terminal text and, given a path, also writes them there as one web page.

for exhibit in Exhibit.all {
    print("== \(exhibit.title)\n\n\(exhibit.screen.terminalText())")
    for finding in exhibit.screen.findings where finding.severity > .note { print("\(finding)\n") }
}

if let path = CommandLine.arguments.dropFirst().first {
    let sections = Exhibit.all.map {
        "<section><h2>\($0.title)</h2>\($0.screen.html(.fragment, opensMenus: true))</section>"
    }
    let page = """
        <!DOCTYPE html>
        <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
        <title>ClearLabel gallery</title>
        <style>
        body { margin: 24px; background: #e6e6eb; font-family: Inter, system-ui, sans-serif }
        main { columns: 360px; column-gap: 24px }
        section { break-inside: avoid; padding-bottom: 24px }
        section > h2 { margin: 0 4px 8px; font-size: 14px }
        section > .cl { border-radius: 18px; overflow: hidden }
        </style>
        <h1>ClearLabel gallery</h1>
        <main>\(sections.joined())</main>
        """
    do {
        try page.write(toFile: path, atomically: true, encoding: .utf8)
    } catch {
        FileHandle.standardError.write(Data("cannot write \(path): \(error.localizedDescription)\n".utf8))
        exit(1)
    }
}

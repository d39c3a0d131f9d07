import Foundation
import Mutation
import Testing

@testable import LabelResolver

@Suite struct StringsFileTests {
    private let sample = #"""
        /* A "comment" = "no"; */
        "open" = "Öffnen \"now\"\n"; // trailing
        bare.key = "a // b \U00e9 \UD83D\UDE00 \101";
        "same";
        "last" = "no semicolon"
        """#
    private let entries = [
        "open": "Öffnen \"now\"\n", "bare.key": "a // b é 😀 A", "same": "same", "last": "no semicolon",
    ]

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .isoLatin1], ["\n", "\r\n", "\r"])
    func readsEveryEncodingAndLineEnd(encoding: String.Encoding, lineEnd: String) throws {
        for mark in encoding == .isoLatin1 ? [""] : ["", "\u{FEFF}"] {
            let data = try #require((mark + sample.replacing("\n", with: lineEnd)).data(using: encoding))
            let reader = StringsFileReader(bytes: Array(data))
            #expect(reader.formats == entries)
            #expect(reader.fault == nil)
        }
    }

    @Test func readsPropertyLists() throws {
        let data = try PropertyListSerialization.data(fromPropertyList: entries, format: .binary, options: 0)
        #expect(try StringFile(path: "A.strings") { Array(data) }.readEntries().formats == entries)
    }

    @Test func readsCatalogsEditedAsText() throws {
        let text = #"{"sourceLanguage": "de", /* by hand */ "strings": {"Tür": {},},}"#
        let catalog = try StringCatalog(bytes: Array(#require(text.data(using: .utf16))), selecting: .all)
        #expect(catalog.sourceLanguage == "de")
        #expect(catalog.keys == ["Tür"])
    }

    @Test func mutationNeverCostsAnEarlierEntry() {
        let marks = Array("\"\\;=/*\n%U{'".utf8) + [0xFF, 0xC3, 0]
        var mutator = Mutator()
        for _ in 0..<Mutator.rounds {
            let bytes = mutator.mutated(Array(sample.utf8), alphabet: marks)
            let reader = StringsFileReader(bytes: Array("first = \"kept\";\n".utf8) + bytes)
            #expect(reader.formats["first"] == "kept", "\(bytes)")
        }
    }
}

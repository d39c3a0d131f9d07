import LabelTemplate
import Mutation
import Testing

struct CodingTests {
    @Test func templatesSurviveARoundTrip() {
        var template = lower(richSource)
        #expect(template.syntaxError == nil)
        template.syntaxError = SourceProblem(message: "a", offset: 1)
        template.refusal = SourceProblem(message: "b", offset: 300)
        #expect(FileTemplate(decoding: template.encoded()) == template)
    }

    @Test func plainValuesKeepEveryBit() {
        let numbers = [0, 127, 128, -1, Int.max, Int.min]
        #expect([Int](decoding: numbers.encoded()) == numbers)
        let spellings = ["\u{E9}", "e\u{301}", "", "\u{E9}"]
        #expect([String](decoding: spellings.encoded())?.map { Array($0.utf8) } == spellings.map { Array($0.utf8) })
    }

    @Test func damageIsDetected() {
        let intact = lower(richSource).encoded()
        var mutator = Mutator()
        for _ in 0..<500 {
            let damaged = mutator.mutated(intact, alphabet: Array(0...255))
            #expect(damaged == intact || FileTemplate(decoding: damaged) == nil)
        }
        #expect(FileTemplate(decoding: []) == nil)
    }

    /// The checksum is right here, so that the decoder itself meets the nonsense.
    @Test func nonsenseWithAValidChecksumNeverTraps() {
        var mutator = Mutator()
        for _ in 0..<3_000 {
            var writer = ByteWriter()
            writer.write("a")
            for _ in 0..<mutator.number(below: 60) {
                writer.writeByte(UInt8(mutator.number(below: [2, 2, 20, 256][mutator.number(below: 4)])))
            }
            guard var reader = ByteReader(writer.finished()), (try? reader.readString()) == "a" else {
                Issue.record("The table of strings was lost.")
                return
            }
            if let decoded = try? Expr(from: &reader) { #expect(Expr(decoding: decoded.encoded()) != nil) }
        }
    }

    @Test func falseCountsAndEndlessNestingAreRejected() async {
        #expect(FileTemplate(decoding: Int.max.encoded()) == nil)
        let isRejected = await withLoweringStack {
            var writer = ByteWriter()
            // Each round starts a closure without parameters, whose one statement is an expression.
            for _ in 0..<50_000 { writer.write(8, 0, 1, 0) }
            return Expr(decoding: writer.finished()) == nil
        }
        #expect(isRejected)
    }
}

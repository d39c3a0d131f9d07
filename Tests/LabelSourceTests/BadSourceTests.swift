import LabelSource
import LabelTemplate
import Mutation
import Testing

/// Source that repeats an opening and a closing part around a core.
struct Repetition: CustomTestStringConvertible {
    let (head, opening, core, closing): (String, String, String, String)
    var testDescription: String { (opening + core + closing).debugDescription }

    init(_ opening: String, _ core: String, _ closing: String, after head: String = "let a: AnyView = ") {
        (self.head, self.opening, self.core, self.closing) = (head, opening, core, closing)
    }

    func source(count: Int) -> String {
        head + String(repeating: opening, count: count) + core + String(repeating: closing, count: count)
    }
}

struct BadSourceTests {
    static let nestings = [
        Repetition("VStack {\n", "b", "}\n"), Repetition("(", "b", ")"), Repetition("[b: ", "c", "]"),
        Repetition("\"\\(", "b", ")\""), Repetition("A<B, ", "C", ">", after: "let a: "),
        Repetition("#if A\n", "let a = 1\n", "#endif\n", after: ""), Repetition("struct A {", "", "}", after: ""),
    ]
    static let chains = [
        Repetition("", "b", "\n.c()"), Repetition("", "b", " + c"), Repetition("", "b", "!"),
        Repetition("", "b", "()"), Repetition("b ? c :\n", "d", ""), Repetition("try\n", "b", ""),
        Repetition("if b.c, d {}\nelse ", "{}", ""), Repetition("", "b", "\n#if A\n.c()\n#endif"),
        Repetition("() -> ", "B", "", after: "let a: "), Repetition("", "B", "?", after: "let a: "),
    ]

    @Test(arguments: nestings.map { ($0, SourceLimits.nesting) } + chains.map { ($0, SourceLimits.chainLength) })
    func limitsAreNamedAndHonoured(shape: Repetition, limit: Int) async {
        let (within, isIntact, refusal) = await withLoweringStack {
            let template = lower(shape.source(count: limit - 5))
            let isIntact = FileTemplate(decoding: template.encoded()) == template
            return (template.refusal ?? template.syntaxError, isIntact, lower(shape.source(count: 100_000)).refusal)
        }
        #expect(within == nil)
        #expect(isIntact)
        #expect(refusal?.message.contains("limit of \(limit)") == true)
    }

    @Test(arguments: [Repetition("[", "b", "]"), Repetition("[(b, ", "c", ")]")])
    func arraysInArraysHaveALowerLimit(shape: Repetition) async {
        let (within, past) = await withLoweringStack {
            (lower(shape.source(count: SourceLimits.arrayNesting)), lower(shape.source(count: 40)))
        }
        #expect(within.refusal == nil)
        #expect(past.refusal?.message == "arrays are nested deeper than the limit of 12 levels")
    }

    @Test(arguments: [
        Repetition("b ? ", "c", " : d"), Repetition("if b, ", "c", ""), Repetition("", "b", ".c<D, E>()"),
        Repetition("- ", "b", ""), Repetition("(", "", ""), Repetition("b: ", "c", "", after: ""),
    ])
    func otherEndlessShapesAreRefused(shape: Repetition) async {
        #expect(await withLoweringStack { lower(shape.source(count: 20_000)).refusal } != nil)
    }

    @Test(arguments: [
        Repetition("b.c(d < e)\n", "", "", after: ""), Repetition(".b, -1, ", "]", "", after: "let a = ["),
        Repetition("case .b: return .c\n", "}", "", after: "switch a {\n"),
        Repetition("if b<c { d } else { e }\n", "", "", after: ""), Repetition("var b: C<D>?\n", "", "", after: ""),
        Repetition("b(for: c, if: d)\n", "", "", after: ""), Repetition("for: b, ", "c)", "", after: "f("),
        Repetition("repeat {} while b\n", "", "", after: ""), Repetition("func b() -> [C]\n", "", "", after: ""),
    ])
    func longFlatCodeIsRead(shape: Repetition) {
        #expect(lower(shape.source(count: 2_500)).refusal == nil)
    }

    @Test func hugeFilesAndNoiseAreRefused() {
        let huge = [UInt8](repeating: 0x20, count: SourceLimits.fileSize + 1)
        #expect(Lowering.lower(huge).refusal?.message.contains("16 MB") == true)
        var random = Mutator()
        let noise = (0..<50_000).map { _ in UInt8(random.number(below: 128)) }
        #expect(Lowering.lower(noise).refusal?.message.contains("binary") == true)
        #expect(FileOutline(noise).buildsViews)
    }

    @Test func halfTypedCodeIsStillLowered() {
        let source = "struct A {\n  var a: some View { Text(b.) }\n  var c: some View { Button(d) }\n}"
        let template = lower(source)
        #expect(template.syntaxError == SourceProblem(message: "expected a name", offset: 39))
        #expect(template.types[0].members.last?.body.map(sketch) == "Button(d)")
        #expect(lower("struct A {").syntaxError == SourceProblem(message: "expected '}'", offset: 10))
        #expect(lower("") == FileTemplate())
    }

    @Test func theFirstSideOfAMergeConflictIsRead() {
        let template = lower("let a = f(\n<<<<<<< HEAD\nb)\n||||||| base\nc)\n=======\nd)\n>>>>>>> other\nlet e = 1")
        #expect(template.syntaxError?.offset == 11)
        #expect(template.globals.map { $0.body.map(sketch) } == ["f(b)", "1.0"])
        #expect(lower("let a = \"\"\"\n<<<<<<< HEAD\n\"\"\"").syntaxError == nil)
    }

    @Test func aNulBeforeANameHidesNoType() {
        #expect(FileOutline(Array("enum \0Mode {}".utf8)).declaredNames == ["Mode"])
    }

    @Test func mutatedSourceIsOutlinedAndLowered() {
        var mutator = Mutator()
        for _ in 0..<Mutator.rounds {
            let damaged = mutator.mutated(Array(richSource.utf8), alphabet: Array("\"\\/#*(){}[]`<.,\n\r\0a".utf8))
            let bytes = Array(String(decoding: damaged, as: UTF8.self).utf8)
            let template = Lowering.lower(bytes)
            let members = template.globals + template.types.flatMap(\.members)
            #expect(members.allSatisfy { $0.span.start <= $0.span.end && $0.span.end <= bytes.count })
            #expect(FileTemplate(decoding: template.encoded()) == template)
            let names = Set(FileOutline(bytes).declaredNames)
            if template.syntaxError == nil {
                #expect(names.isSuperset(of: template.types.compactMap(\.path.last) + template.globals.map(\.name)))
            }
        }
    }
}

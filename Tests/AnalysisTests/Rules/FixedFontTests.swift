import Testing

struct FixedFontTests {
    @Test func textThatIsSizedToFitIsLeftToStrict() throws {
        let body = #"""
            Text("\(degrees)°").font(.system(size: 48))
            Text("\(degrees)°").font(.system(size: 14))
            Text(name).font(.system(size: 48))
            Text("New").font(.system(size: 9)).background(.red)
            Text("North").font(.system(size: 14)).frame(width: 40, height: 40)
            Text("Welcome")💬.font(.system(size: 48))
            Text(name)💬.font(.system(size: 14))
            Text("R").font(.system(size: 40))
            """#
        expectMarks(view(body, members: "let degrees: Int"), of: "fixed-font-size")
        #expect(try strictLines(of: "fixed-font-size", in: body) == [2, 3, 4, 5, 6, 7, 8])
        expectMarks(view(#"Text("Welcome").font(.system(size: 20))"#), of: "fixed-font-size", on: [.tv], elements: 0)
    }

    @Test func aWidgetIsLeftAlone() {
        let text = #"Text("Elevation").font(.system(size: 12))"#
        expectMarks("import WidgetKit\n" + view(text, members: "let entry: Entry"), of: "fixed-font-size", elements: 0)
        expectMarks(
            "struct TrailComplication: View { var body: some View { \(text) } }", of: "fixed-font-size", elements: 0)
        let marked = text.replacing(".font", with: "💬.font")
        expectMarks(
            "import WidgetKit\nstruct WidgetSettings: View { var body: some View { \(marked) } }", of: "fixed-font-size"
        )
    }
}

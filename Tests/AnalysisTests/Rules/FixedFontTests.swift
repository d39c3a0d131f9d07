import Testing

struct FixedFontTests {
    @Test func aLargeFigureIsLeftAlone() {
        let body = #"""
            Text("\(degrees)°").font(.system(size: 48))
            Text("\(degrees)°")💬.font(.system(size: 14))
            Text(name)💬.font(.system(size: 48))
            Text("Welcome")💬.font(.system(size: 48))
            """#
        expectMarks(view(body, members: "let degrees: Int"), of: "fixed-font-size")
    }

    @Test func aWidgetIsLeftAlone() {
        let text = #"Text("Elevation").font(.system(size: 12))"#
        expectMarks("import WidgetKit\n" + view(text, members: "let entry: Entry"), of: "fixed-font-size")
        expectMarks("struct TrailComplication: View { var body: some View { \(text) } }", of: "fixed-font-size")
        let marked = text.replacing(".font", with: "💬.font")
        expectMarks(
            "import WidgetKit\nstruct WidgetSettings: View { var body: some View { \(marked) } }", of: "fixed-font-size"
        )
    }
}

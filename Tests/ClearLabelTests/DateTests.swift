import ClearLabel
import Testing

struct DateTests {
    /// June 3, 2019, at 23:23 GMT.
    static let now = Date(timeIntervalSince1970: 1_559_604_180)

    private func wording(_ view: some View, locale: String = "en_US") -> String {
        let screen = Screen(locale: Locale(identifier: locale), clock: .fixed(Self.now)) { view }
        return String(screen.texts.map(\.string).joined().map { $0.isWhitespace ? " " : $0 })
    }

    static let samples: [(Text.DateStyle, Double, String)] = [
        (.date, 0, "June 3, 2019"), (.time, 0, "11:23 PM"), (.relative, -8_639, "2 hours, 23 minutes"),
        (.relative, 34_700_000, "1 year, 1 month"), (.relative, 0, "0 seconds"), (.relative, 3_610, "1 hour"),
        (.offset, -10_000, "+2 hours"), (.offset, 8_640_000, "-3 months"), (.timer, 152, "2:32"),
        (.timer, -133_141, "36:59:01"),
    ]

    @Test(arguments: samples) func styles(style: Text.DateStyle, offset: Double, expected: String) {
        #expect(wording(Text(Self.now + offset, style: style)) == expected)
    }

    @Test func aTimerStaysInItsInterval() {
        let now = Self.now
        #expect(wording(Text(timerInterval: now...(now + 720))) == "12:00")
        #expect(wording(Text(timerInterval: (now - 5)...(now + 720), countsDown: false)) == "0:05")
        #expect(wording(Text(timerInterval: (now - 90)...(now - 30))) == "0:00")
        #expect(wording(Text(timerInterval: (now + 60)...(now + 5_460), showsHours: false)) == "90:00")
        #expect(wording(Text(timerInterval: (now - 60)...(now + 60), pauseTime: now - 30)) == "1:30")
    }

    @Test func localeCalendarAndZoneApply() throws {
        let date = Text(Self.now, style: .date)
        let tokyo = try #require(TimeZone(secondsFromGMT: 9 * 3_600))
        #expect(wording(date, locale: "de_DE") == "3. Juni 2019")
        #expect(wording(date.environment(\.timeZone, tokyo)) == "June 4, 2019")
        #expect(wording(date.environment(\.calendar, Calendar(identifier: .buddhist))).contains("2562"))
        #expect(wording(Text(Self.now + 8_640_000, style: .offset), locale: "fr_FR") == "-3 mois")
    }

    @Test func aNarrowFrameGetsAShorterForm() {
        let since = Text(Self.now - 674, style: .relative)
        let forms = [300, 140, 70, 5].map { wording(since.frame(width: $0)) }
        #expect(forms == ["11 minutes, 14 seconds", "11 min, 14 sec", "11m 14s", "11m"])
        #expect(wording(Text(Self.now, style: .date).frame(maxWidth: 60)) == "Jun 3")
        #expect(wording(since.frame(maxWidth: .infinity)) == forms[0])
    }

    @Test func onlyMovingTextBringsTheScript() {
        let moving = Screen(clock: .fixed(Self.now)) { Text("Ends in \(Self.now + 60, style: .timer)") }
        #expect(moving.markup.contains(#"Ends in <time datetime="2019-06-03T23:24:00Z" data-cl-time="timer""#))
        #expect(moving.html().contains("<script>"))
        #expect(!Screen { Text(Self.now, style: .date) }.html().contains("<script>"))
    }

    @Test(arguments: [-1e30, 1e11, .infinity, .nan]) func extremeDatesAreDrawn(seconds: Double) {
        let date = Date(timeIntervalSince1970: seconds)
        let screen = Screen {
            ForEach([Text.DateStyle.date, .time, .relative, .offset, .timer], id: \.self) { Text(date, style: $0) }
        }
        #expect(screen.texts.count == 5)
        #expect(screen.html().hasSuffix("</html>\n"))
    }
}

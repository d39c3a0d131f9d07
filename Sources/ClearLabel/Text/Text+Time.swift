import LabelTree

extension Text {
    /// A way to show a date.
    public struct DateStyle: Hashable, Sendable {
        fileprivate let style: TimeText.Style

        /// The day: "June 3, 2019".
        public static let date: DateStyle = DateStyle(style: .date)
        /// The time of day: "11:23 PM".
        public static let time: DateStyle = DateStyle(style: .time)
        /// The distance from now, in two units: "2 hours, 23 minutes".
        public static let relative: DateStyle = DateStyle(style: .relative)
        /// The time since the date, in one unit: "+2 hours". For a date to come it is negative.
        public static let offset: DateStyle = DateStyle(style: .offset)
        /// A timer that counts down to the date, and then up: "2:32".
        public static let timer: DateStyle = DateStyle(style: .timer)
    }

    /// A date as of the screen's clock. It takes a shorter form in a frame that is too narrow.
    public init(_ date: Date, style: DateStyle) { self.init(.date(date.tamed, style.style)) }

    /// A timer that stays within an interval, and stops when the clock reaches `pauseTime`.
    public init(
        timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
        let range = timerInterval.lowerBound.tamed...timerInterval.upperBound.tamed
        self.init(.interval(range, pause: pauseTime?.tamed, countsDown: countsDown, showsHours: showsHours))
    }

    private init(_ subject: TimeText.Subject) {
        self.init { environment in
            var calendar = environment.calendar
            calendar.locale = environment.locale
            calendar.timeZone = environment.timeZone
            return Phrase([.time(TimeText(subject, now: environment.now, calendar: calendar, room: environment.room))])
        }
    }
}

extension Date {
    /// Foundation traps on dates that no calendar reaches.
    var tamed: Date { timeIntervalSince1970.isNaN ? .distantPast : min(max(self, .distantPast), .distantFuture) }
}

extension EnvironmentValues {
    /// There are no font metrics here, so a character counts as a typical share of the point size.
    fileprivate var room: Int? {
        availableWidth.flatMap { Int(exactly: ($0 / (0.55 * (font ?? .body).pointSize(in: self))).rounded(.down)) }
    }
}

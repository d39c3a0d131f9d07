import Foundation

/// Date or timer text, which the system keeps up to date.
package struct TimeText: Hashable, Codable, Sendable {
    package enum Style: String, CaseIterable, Hashable, Codable, Sendable {
        case date, time, relative, offset, timer
    }

    package enum Subject: Hashable, Codable, Sendable {
        case date(Date, Style)
        case interval(ClosedRange<Date>, pause: Date?, countsDown: Bool, showsHours: Bool)
    }

    package let subject: Subject
    package let now: Date
    /// With the locale and the time zone to use.
    package let calendar: Calendar
    /// About how many characters there is room for.
    package let room: Int?

    package init(_ subject: Subject, now: Date, calendar: Calendar, room: Int? = nil) {
        self.subject = subject
        self.now = now
        self.calendar = calendar
        self.room = room
    }
}

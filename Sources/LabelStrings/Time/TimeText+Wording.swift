import Foundation
import LabelTree

extension TimeText {
    /// The longest form that fits the room, or else the shortest.
    package var wording: String {
        let forms = forms
        return forms.first { $0.count <= room ?? .max } ?? forms.min { $0.count < $1.count } ?? ""
    }

    package var locale: Locale { calendar.locale ?? Locale(identifier: "en_US") }

    /// From the longest to the shortest.
    private var forms: [String] {
        switch subject {
        case .date(let date, .date):
            let styles: [Date.FormatStyle] = [
                format(date: .long), format(date: .abbreviated), format().month(.abbreviated).day(),
                format().month(.defaultDigits).day(),
            ]
            return styles.map(date.formatted)
        case .date(let date, .time):
            return [format().hour().minute(), format().hour(.defaultDigits(amPM: .omitted)).minute()].map(
                date.formatted)
        case .date(let date, .relative):
            return TimeSpan.Width.allCases.map { distance(to: date, units: 2, $0) } + [
                distance(to: date, units: 1, .narrow)
            ]
        case .date(let date, .offset):
            return TimeSpan.Width.allCases.map { (date > now ? "-" : "+") + distance(to: date, units: 1, $0) }
        case .date(let date, .timer):
            return timerForms(seconds: abs(date.timeIntervalSince(now)), countsDown: date > now, showsHours: true)
        case .interval(let range, let pause, let countsDown, let showsHours):
            let moment = min(max(min(now, pause ?? now), range.lowerBound), range.upperBound)
            let seconds = abs(moment.timeIntervalSince(countsDown ? range.upperBound : range.lowerBound))
            return timerForms(seconds: seconds, countsDown: countsDown, showsHours: showsHours)
        }
    }

    private func format(date: Date.FormatStyle.DateStyle? = nil) -> Date.FormatStyle {
        Date.FormatStyle(date: date, locale: locale, calendar: calendar, timeZone: calendar.timeZone)
    }

    private func distance(to date: Date, units: Int, _ width: TimeSpan.Width) -> String {
        TimeSpan(start: min(date, now), end: max(date, now), calendar: calendar, locale: locale)
            .wording(units: units, width: width)
    }

    private func timerForms(seconds exact: Double, countsDown: Bool, showsHours: Bool) -> [String] {
        let limit: Double = 1e12
        let seconds = exact < limit ? exact.rounded(countsDown ? .up : .down) : limit
        let duration = Duration.seconds(seconds)
        let hasHours = showsHours && seconds >= 3600
        var clock = Duration.TimeFormatStyle(pattern: hasHours ? .hourMinuteSecond : .minuteSecond, locale: locale)
        if #available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *) { clock = clock.grouping(.never) }
        let oneUnit = Duration.UnitsFormatStyle(
            allowedUnits: [hasHours ? .hours : seconds >= 60 ? .minutes : .seconds], width: .narrow,
            fractionalPart: .hide(rounded: .down))
        return [clock.format(duration), oneUnit.locale(locale).format(duration)]
    }
}

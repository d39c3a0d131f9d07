import Foundation

/// Words for the time between two dates, such as "1 year, 1 month".
struct TimeSpan {
    enum Width: CaseIterable {
        case wide, abbreviated, narrow
    }

    let start: Date
    let end: Date
    let calendar: Calendar
    let locale: Locale

    private static let units: [Calendar.Component] = [.year, .month, .day, .hour, .minute, .second]
    private static let fixedUnits: [Calendar.Component: (unit: Duration.UnitsFormatStyle.Unit, seconds: Int)] = [
        .day: (.days, 86_400), .hour: (.hours, 3_600), .minute: (.minutes, 60), .second: (.seconds, 1),
    ]

    /// The largest unit that is not zero, and perhaps the next. What is left over is dropped, not rounded.
    func wording(units count: Int, width: Width) -> String {
        let components = calendar.dateComponents(Set(Self.units), from: start, to: end)
        let amounts = Self.units.map { (unit: $0, amount: components.value(for: $0) ?? 0) }
        let shown = amounts.drop { $0.amount == 0 }.prefix(count).filter { $0.amount != 0 }
        if shown.isEmpty { return words(for: 0, .second, width) }
        let parts = shown.map { words(for: $0.amount, $0.unit, width) }
        if width == .narrow { return parts.joined(separator: " ") }
        return parts.formatted(.list(type: .and, width: .narrow).locale(locale))
    }

    private func words(for amount: Int, _ component: Calendar.Component, _ width: Width) -> String {
        guard let fixed = Self.fixedUnits[component] else { return calendarWords(for: amount, component, width) }
        let style = Duration.UnitsFormatStyle(
            allowedUnits: [fixed.unit], width: width == .wide ? .wide : width == .narrow ? .narrow : .abbreviated)
        return style.locale(locale).format(.seconds(amount * fixed.seconds))
    }

    #if canImport(Darwin)
    private func calendarWords(for amount: Int, _ component: Calendar.Component, _ width: Width) -> String {
        var calendar: Calendar = calendar
        calendar.locale = locale
        let formatter = DateComponentsFormatter()
        formatter.calendar = calendar
        formatter.allowedUnits = component == .year ? .year : .month
        formatter.unitsStyle = width == .wide ? .full : width == .narrow ? .abbreviated : .short
        let components = component == .year ? DateComponents(year: amount) : DateComponents(month: amount)
        return formatter.string(from: components) ?? String(amount)
    }
    #else
    /// Off Apple's platforms, Foundation has months and years only in the form "in 3 months". Comparing "in 5 hours"
    /// with "5 hours" shows what to take away.
    private func calendarWords(for amount: Int, _ component: Calendar.Component, _ width: Width) -> String {
        // The two forms may differ in the kind of space that follows the number.
        func spaced(_ text: String) -> String { String(text.map { $0.isWhitespace ? " " : $0 }) }
        let sample = spaced(future(5, .hour, field: .hour, width))
        var phrase = spaced(future(amount, component, field: component == .year ? .year : .month, width))[...]
        guard let core = sample.range(of: spaced(words(for: 5, .hour, width))) else { return String(phrase) }
        let (prefix, suffix) = (sample[..<core.lowerBound], sample[core.upperBound...])
        if phrase.hasPrefix(prefix) { phrase.removeFirst(prefix.count) }
        if phrase.hasSuffix(suffix) { phrase.removeLast(suffix.count) }
        return String(phrase)
    }

    private func future(
        _ amount: Int, _ component: Calendar.Component, field: Date.RelativeFormatStyle.Field, _ width: Width
    ) -> String {
        Date.AnchoredRelativeFormatStyle(
            anchor: calendar.date(byAdding: component, value: amount, to: start) ?? end, allowedFields: [field],
            unitsStyle: width == .wide ? .wide : width == .narrow ? .narrow : .abbreviated, locale: locale,
            calendar: calendar
        ).format(start)
    }
    #endif
}

import SwiftUI

/// An icon above its figure. At accessibility sizes the figure needs the room.
struct StatisticLabelStyle: LabelStyle {
    @Environment(\.dynamicTypeSize) private var typeSize

    func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 4) {
            if !typeSize.isAccessibilitySize {
                configuration.icon.foregroundStyle(.tint)
            }
            configuration.title.font(.headline)
        }
    }
}

extension LabelStyle where Self == StatisticLabelStyle {
    static var statistic: StatisticLabelStyle { StatisticLabelStyle() }
}
